#pragma once

#include <cstdint>
#include <span>

#include "basics/pictures/canvas.hpp"
#include "grid/board_style.hpp"
#include "souiller/grid/detail/grid.hpp"

namespace souiller::detail {

/// Raises an Error for a scale outside 1 to 256.
int checked_scale(int scale);

/// Draws a board's cells as RGB bytes. Below a scale of 6, every shape fills its cell.
/// A `way` is the offset to a neighbour, such as (0, -1).
class CellPainter {
 public:
  /// Starts with bare ground. Raises an Error for a scale outside 1 to 256, or the wrong size.
  CellPainter(std::span<std::uint8_t> rgb, const Grid& grid, int scale);

  void draw(Cell cell, Shape shape, Colour colour);

  /// A cell of a body, which is a little narrower than the cell.
  void draw_segment(Cell cell, Colour colour);

  /// Extends a segment to one edge of its cell.
  void join(Cell cell, Cell way, Colour colour);

  /// Two dark squares on the side of the head that leads.
  void draw_eyes(Cell head, Cell way);

 private:
  template <class Covers>
  void fill(Cell cell, Colour colour, Covers covers);

  [[nodiscard]] bool has_shapes() const { return scale_ >= 6; }
  [[nodiscard]] int inner() const { return scale_ * 3 / 4; }

  int scale_;
  Canvas canvas_;
};

}  // namespace souiller::detail
