// The settings that the menus offer.
#pragma once

#include <string>
#include <vector>

#include "common/snake/options.hpp"

namespace common {

struct OptionRow {
  std::string label;
  std::string value;
  std::string help;  ///< One line on what the value means.

  /// Chooses the next value (`step` is 1) or the one before (-1).
  void (*change)(Options& options, int step);

  /// Takes a typed digit, or '\b' to erase one. Null if the value can't be typed.
  void (*type)(Options& options, char character) = nullptr;
};

/// The rows as they read for these options. Ask again after each change. There are eight:
/// Game, Speed, Edges, Food, Seed, Player, Maze and Replay.
[[nodiscard]] std::vector<OptionRow> option_rows(const Options& options);

/// The same for a match: Players, Rivals, Skill, Rounds and Maze. A tour has Players, Skill and
/// Speed.
[[nodiscard]] std::vector<OptionRow> contest_rows(const Options& options);

}  // namespace common
