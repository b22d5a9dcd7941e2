#pragma once

#include <cstdint>
#include <vector>

#include "souiller/cell.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake::detail {

/// Any other square is open.
[[nodiscard]] inline bool is_obstacle(Square square) {
  return square.content() == Content::wall || square.content() == Content::dropping;
}

/// A quick test that spares the search: there is no wall or dropping, and time to cross the board.
[[nodiscard]] inline bool is_every_cell_fair(const Position& position) {
  const Grid& grid = Access::game(position).board.grid();
  return position.free_count() + position.length() == grid.cell_count() &&
         (position.rules().time_limit == 0 || position.time_left() >= grid.width + grid.height - 2);
}

/// The cells among which `Fair` chooses. There is at least one if any cell is free.
class FairCells {
 public:
  explicit FairCells(const Position& position);

  [[nodiscard]] int size() const { return size_; }

  [[nodiscard]] bool contains(Cell cell) const {
    const int word = cell.y * row_words_ + cell.x / 64;
    return (rows_[static_cast<std::size_t>(word)] >> cell.x % 64 & 1) != 0;
  }

  /// The n-th in reading order.
  [[nodiscard]] Cell nth(int n) const;

 private:
  std::vector<std::uint64_t> rows_;  ///< A bit for each cell. Each row starts a new word.
  int row_words_ = 0;
  int size_ = 0;
};

}  // namespace souiller::snake::detail
