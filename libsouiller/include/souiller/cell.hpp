#pragma once

#include <string>

namespace souiller {

/// A place on a board, counted from the top left; y grows downwards.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Cell, Cell) = default;

  /// Reading order: row by row, each from the left.
  friend constexpr bool operator<(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

/// "(3, 4)"
[[nodiscard]] std::string to_string(Cell cell);

}  // namespace souiller
