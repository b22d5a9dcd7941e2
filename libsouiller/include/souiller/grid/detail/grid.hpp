#pragma once

#include <array>
#include <cstddef>

#include "souiller/cell.hpp"

namespace souiller::detail {

/// A board's geometry. A cell's index is its place in reading order. A Direction is any
/// enumeration whose values from 0 to 3 are up, right, down and left.
struct Grid {
  int width = 0;
  int height = 0;
  bool wrap = false;

  [[nodiscard]] constexpr int cell_count() const { return width * height; }
  [[nodiscard]] constexpr int index(Cell cell) const { return cell.y * width + cell.x; }
  [[nodiscard]] constexpr Cell cell(int index) const { return {index % width, index / width}; }

  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width) &&
           static_cast<unsigned>(cell.y) < static_cast<unsigned>(height);
  }

  /// The next cell on an endless plane.
  template <class Direction>
  [[nodiscard]] static constexpr Cell beside(Cell from, Direction direction) {
    const Cell offset = offsets[static_cast<std::size_t>(direction)];
    return {from.x + offset.x, from.y + offset.y};
  }

  /// The next cell from one on the board. It is off the board past an edge that doesn't wrap.
  template <class Direction>
  [[nodiscard]] constexpr Cell next(Cell from, Direction direction) const {
    const Cell to = beside(from, direction);
    if (!wrap || contains(to)) [[likely]] {
      return to;
    }
    return {to.x - (to.x - from.x) * width, to.y - (to.y - from.y) * height};
  }

  static constexpr std::array<Cell, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
};

/// The pixels a side for each cell that make a board about 480 along its longer side.
int default_scale(int width, int height);

}  // namespace souiller::detail
