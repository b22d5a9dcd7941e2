// Score tables, one for each mode. docs/scores.md describes their file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/snake/options.hpp"

namespace common {

inline constexpr std::size_t max_name_characters = 16;
inline constexpr std::size_t scores_per_table = 10;

/// Both texts are safe to show.
struct Score {
  std::int64_t points = 0;
  std::string name{};
  std::string date{};  ///< Such as "2031-02-28".

  friend bool operator==(const Score&, const Score&) = default;
};

struct ScoreTable {
  std::string mode{};   ///< Tells modes apart: the rules, the maze's content, speed and placement.
  std::string title{};  ///< The mode in words, safe to show.
  std::vector<Score> scores{};  ///< Best first; among equals, oldest first.

  /// The place, from 0, that these points would take, if they are a high score. 0 points never are.
  [[nodiscard]] std::optional<std::size_t> place_for(std::int64_t points) const;

  /// Enters a high score, and drops the one that it pushes out.
  void add(const Score& score);

  friend bool operator==(const ScoreTable&, const ScoreTable&) = default;
};

/// The table of the mode that these options choose, with no scores in it.
[[nodiscard]] ScoreTable empty_table(const Options& options);

/// A name as it is kept: plain, short enough, and "Player" if nothing is left.
[[nodiscard]] std::string player_name(std::string_view typed);

}  // namespace common
