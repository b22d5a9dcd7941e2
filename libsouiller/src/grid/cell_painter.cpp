#include "grid/cell_painter.hpp"

#include <algorithm>
#include <cstdlib>

#include "basics/range.hpp"

namespace souiller::detail {
int checked_scale(int scale) {
  require(check_range("the scale", scale, 1, 256));
  return scale;
}

CellPainter::CellPainter(std::span<std::uint8_t> rgb, const Grid& grid, int scale)
    : scale_(checked_scale(scale)), canvas_(rgb, grid.width * scale, grid.height * scale) {
  canvas_.clear(colours::ground);
}

/// `covers` gets each pixel's centre, from -scale to scale across the cell.
template <class Covers>
void CellPainter::fill(Cell cell, Colour colour, Covers covers) {
  canvas_.fill_where({cell.x * scale_, cell.y * scale_, scale_, scale_}, colour,
                     [&](int x, int y) { return covers(2 * x + 1 - scale_, 2 * y + 1 - scale_); });
}

void CellPainter::draw(Cell cell, Shape shape, Colour colour) {
  if (!has_shapes() || shape == Shape::square) {
    fill(cell, colour, [](int /*x*/, int /*y*/) { return true; });
  } else if (shape == Shape::triangle) {
    fill(cell, colour, [&](int x, int y) { return y <= inner() && 2 * std::abs(x) <= y + scale_; });
  } else {
    const int hole = shape == Shape::ring ? inner() * scale_ / 3 : 0;
    fill(cell, colour,
         [&](int x, int y) { return x * x + y * y >= hole && x * x + y * y <= inner() * scale_; });
  }
}

void CellPainter::draw_segment(Cell cell, Colour colour) {
  const int reach = has_shapes() ? inner() : scale_;
  fill(cell, colour, [&](int x, int y) { return std::max(std::abs(x), std::abs(y)) <= reach; });
}

void CellPainter::join(Cell cell, Cell way, Colour colour) {
  if (!has_shapes()) return;
  fill(cell, colour, [&](int x, int y) {
    return x * way.x + y * way.y > 0 && std::abs(x * way.y + y * way.x) <= inner();
  });
}

void CellPainter::draw_eyes(Cell head, Cell way) {
  if (!has_shapes()) return;
  const auto is_midway = [&](int distance) {
    return distance * 5 > scale_ && distance * 5 < scale_ * 3;
  };
  fill(head, colours::ground, [&](int x, int y) {
    return is_midway(x * way.x + y * way.y) && is_midway(std::abs(x * way.y + y * way.x));
  });
}

}  // namespace souiller::detail
