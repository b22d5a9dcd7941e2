#include "grid/cell_painter.hpp"

#include <algorithm>
#include <cstdlib>

#include "souiller/error.hpp"

namespace souiller::detail {

int checked_scale(int scale) {
  require_range("the scale", scale, 1, 256);
  return scale;
}

CellPainter::CellPainter(std::span<std::uint8_t> rgb, const Grid& grid, int scale)
    : grid_(grid),
      scale_(checked_scale(scale)),
      canvas_(rgb, grid.width * scale, grid.height * scale) {
  canvas_.clear(colours::ground);
}

/// `covers` gets each pixel's centre, from -scale to scale across the cell.
template <class Covers>
void CellPainter::fill(Cell cell, Colour colour, Covers covers) {
  canvas_.fill_where({cell.x * scale_, cell.y * scale_, scale_, scale_}, colour,
                     [&](int x, int y) { return covers(2 * x + 1 - scale_, 2 * y + 1 - scale_); });
}

void CellPainter::draw(std::span<const Cell> cells, Shape shape, Colour colour) {
  const int hole = shape == Shape::ring ? inner() * scale_ / 3 : 0;
  for (const Cell cell : cells) {
    if (!has_shapes() || shape == Shape::square) {
      fill(cell, colour, [](int /*x*/, int /*y*/) { return true; });
    } else if (shape == Shape::triangle) {
      fill(cell, colour,
           [&](int x, int y) { return y <= inner() && 2 * std::abs(x) <= y + scale_; });
    } else {
      fill(cell, colour, [&](int x, int y) {
        return x * x + y * y >= hole && x * x + y * y <= inner() * scale_;
      });
    }
  }
}

/// It is a little narrower than its cell, but reaches the edges in these directions. 4 is none.
void CellPainter::draw_segment(Cell cell, std::array<std::size_t, 2> directions, Colour colour) {
  if (!has_shapes()) return draw(std::array{cell}, Shape::square, colour);
  std::array reach{inner(), inner(), inner(), inner()};  // Up, right, down and left.
  for (const std::size_t direction : directions) {
    if (direction == 4) continue;
    // Across a side of two cells, both ways lead to the same neighbour. A position does not say
    // which of them the snake took, so the picture always shows the one that stays on the board.
    const bool is_ambiguous = grid_.next(cell, direction) == grid_.next(cell, direction ^ 2);
    const bool flips = is_ambiguous && !grid_.contains(Grid::beside(cell, direction));
    reach[flips ? direction ^ 2 : direction] = scale_;
  }
  fill(cell, colour, [&](int x, int y) {
    return std::min(std::abs(x), std::abs(y)) <= inner() && -y <= reach[0] && x <= reach[1] &&
           y <= reach[2] && -x <= reach[3];
  });
}

/// Its eyes are two dark squares on the side that leads. `ahead` is an offset, such as (0, -1).
void CellPainter::draw_head(Cell head, Cell ahead, Colour colour) {
  draw(std::array{head}, Shape::square, colour);
  if (!has_shapes()) return;
  const auto is_midway = [&](int distance) {
    return distance * 5 > scale_ && distance * 5 < scale_ * 3;
  };
  fill(head, colours::ground, [&](int x, int y) {
    return is_midway(x * ahead.x + y * ahead.y) && is_midway(std::abs(x * ahead.y + y * ahead.x));
  });
}

}  // namespace souiller::detail
