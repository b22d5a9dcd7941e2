// The quickest wins on each layout. docs/games/data-folder.md describes their file.
#pragma once

#include <chrono>
#include <string>

#include "common/ranking.hpp"
#include "souiller/tiles/rules/game.hpp"

namespace common {

namespace tiles = souiller::tiles;

struct BestTime {
  std::chrono::milliseconds time{};
  int board = 0;
  std::string date{};  ///< Safe to show.
  bool plain_shuffle = false;
  bool assisted = false;  ///< Such a win ranks after all the others.

  [[nodiscard]] bool beats(const BestTime& other) const {
    return assisted != other.assisted ? other.assisted : time < other.time;
  }

  /// A board is listed once.
  [[nodiscard]] bool is_like(const BestTime& other) const {
    return board == other.board && plain_shuffle == other.plain_shuffle;
  }

  friend bool operator==(const BestTime&, const BestTime&) = default;
};

using TimeTable = Ranking<BestTime>;

/// A layout's table, with no times in it. Its key tells layouts apart by their shape alone.
[[nodiscard]] TimeTable empty_table(const tiles::Layout& layout);

/// Tells a game's deal from all others, whatever its layout is called.
[[nodiscard]] std::string board_key(const tiles::Game& game);
[[nodiscard]] std::string board_key(const std::string& table_key, int number, bool plain_shuffle);

}  // namespace common
