// The scores and settings files as text. docs/scores.md describes them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "common/snake/scores.hpp"

namespace common {

inline constexpr std::size_t max_json_bytes = std::size_t{4} << 20;
inline constexpr std::size_t max_json_depth = 16;

/// What a program remembers.
struct Settings {
  Game game = Game::souiller;
  int skill = 1;
  bool timed = true;
  int speed = 3;
  bool wrap = false;
  std::string placement = "fair";
  std::string maze{};   ///< A built-in maze's name, or empty.
  std::string level{};  ///< A level file's path, or empty. It comes before `maze`.
  std::string name{};   ///< The last one that was entered.

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// What the readers raise for a file that a later release wrote.
class NewerVersion : public souiller::Error {
 public:
  using souiller::Error::Error;
};

/// The readers raise a souiller::Error that names `source`, the line and the cause.
[[nodiscard]] std::vector<ScoreTable> scores_from_text(std::string_view text,
                                                       std::string_view source = "the text");

/// What the text leaves out is as in `defaults`.
[[nodiscard]] Settings settings_from_text(std::string_view text,
                                          std::string_view source = "the text",
                                          const Settings& defaults = {});

[[nodiscard]] std::string to_text(const std::vector<ScoreTable>& tables);
[[nodiscard]] std::string to_text(const Settings& settings);

}  // namespace common
