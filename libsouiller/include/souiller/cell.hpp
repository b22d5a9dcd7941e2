#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "souiller/detail/print.hpp"

namespace souiller {

/// A place on a board, counted from the top left; y grows downwards.
struct Cell {
  int x = 0;  ///< The column, from 0.
  int y = 0;  ///< The row, from 0.

  friend constexpr bool operator==(Cell, Cell) = default;

  /// Reading order: row by row, each from the left.
  friend constexpr bool operator<(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

/// "(3, 4)"
[[nodiscard]] std::string to_string(Cell cell);
SOUILLER_DETAIL_PRINT_AS(Cell, to_string(value));

}  // namespace souiller

template <>
struct std::hash<souiller::Cell> {
  std::size_t operator()(souiller::Cell cell) const noexcept {
    return static_cast<std::size_t>(cell.y) * 4099 + static_cast<std::size_t>(cell.x);
  }
};
