// What the games on a grid share about cells: phrases for errors, sets and distances.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "souiller/error.hpp"
#include "souiller/grid/detail/grid.hpp"

namespace souiller::detail {

/// "20 x 20"
inline std::string size_text(int width, int height) {
  return std::to_string(width) + " x " + std::to_string(height);
}

/// "off the 20 x 20 board"
inline std::string off_board(const Grid& grid) {
  return "off the " + size_text(grid.width, grid.height) + " board";
}

/// Raises an Error that says that `what` is off the board, if it is.
inline void require_on_board(const Grid& grid, Cell cell, std::string_view what) {
  if (grid.contains(cell)) return;
  fail(std::string(what) + " at " + to_string(cell) + " is " + off_board(grid));
}

/// Each cell once, in reading order.
inline std::vector<Cell> as_set(std::vector<Cell> cells) {
  if (!std::is_sorted(cells.begin(), cells.end())) std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

/// The moves between two cells if nothing were in the way.
inline int moves_between(const Grid& grid, Cell from, Cell to) {
  const auto along = [&](int difference, int side) {
    return grid.wrap ? std::min(std::abs(difference), side - std::abs(difference))
                     : std::abs(difference);
  };
  return along(from.x - to.x, grid.width) + along(from.y - to.y, grid.height);
}

}  // namespace souiller::detail
