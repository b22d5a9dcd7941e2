// Score tables, one for each mode. docs/games/data-folder.md describes their file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "common/ranking.hpp"
#include "common/snake/options.hpp"

namespace common {

inline constexpr std::size_t max_name_characters = 16;

/// Both texts are safe to show.
struct Score {
  std::int64_t points = 0;
  std::string name{};
  std::string date{};  ///< Such as "2031-02-28".
  std::uint64_t game_id =
      0;  ///< The `Mode::id` of the game that made it, or 0 if that is not known.

  [[nodiscard]] bool beats(const Score& other) const { return points > other.points; }

  /// A game is listed once.
  [[nodiscard]] bool is_like(const Score& other) const {
    return game_id != 0 && game_id == other.game_id;
  }

  friend bool operator==(const Score&, const Score&) = default;
};

/// Its key tells modes apart: the rules, the maze's content, the speed and the placement.
using ScoreTable = Ranking<Score>;

/// The table of the mode that these options choose, with no scores in it.
[[nodiscard]] ScoreTable empty_table(const Options& options);

/// A name as it is kept: plain, short enough, and "Player" if nothing is left.
[[nodiscard]] std::string player_name(std::string_view typed);

}  // namespace common
