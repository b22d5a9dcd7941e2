// How a game, a match or a tour stands, in the words and numbers that both clients show.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/arena/match.hpp"
#include "common/arena/tour.hpp"
#include "souiller/snake/rules/position.hpp"

namespace common {

/// One snake of a match or a tour.
struct Standing {
  int number;
  std::string name;
  std::array<std::int64_t, 2> counts;  ///< As `Report::columns` names them.
  bool alive;
  std::string fate;  ///< "alive", or what put it out of this round.
};

struct Report {
  std::optional<std::int64_t> points{};  ///< For a score table. A match has none.
  std::string score{};                   ///< "Score 20", or the rounds won: "You: 2, Rival 1: 0".
  std::string stage{};                   ///< Such as "round 2 of 3". Empty for a plain game.
  std::string outcome{};                 ///< How the game or its round ended. Empty until then.
  bool won = false;                      ///< Whether that is good news for a player.
  std::array<const char*, 2> columns{};
  std::vector<Standing> standings{};  ///< By number.

  /// The standings, best first.
  [[nodiscard]] std::vector<Standing> ranked() const;

  /// The same as lines of equal length, under one with the columns' names.
  [[nodiscard]] std::vector<std::string> table() const;
};

[[nodiscard]] Report report_of(const snake::Position& game);
[[nodiscard]] Report report_of(const Match& match);
[[nodiscard]] Report report_of(const Tour& tour);

}  // namespace common
