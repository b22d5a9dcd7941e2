#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "basics/pictures/canvas.hpp"
#include "grid/board_style.hpp"
#include "souiller/grid/detail/grid.hpp"

namespace souiller::detail {

/// Raises an Error for a scale outside 1 to 256.
int checked_scale(int scale);

/// Draws a board's cells as RGB bytes. Below a scale of 6, every shape fills its cell.
class CellPainter {
 public:
  /// Starts with bare ground. Raises an Error for a scale outside 1 to 256, or the wrong size.
  CellPainter(std::span<std::uint8_t> rgb, const Grid& grid, int scale);

  void draw(std::span<const Cell> cells, Shape shape, Colour colour);

  /// `segments` are those of either snake game, head first.
  void draw_snake(const auto& segments, auto heading, Colour of_body, Colour of_head) {
    for (const auto& [cell, towards_head, towards_tail] : std::span{segments}.subspan(1)) {
      draw_segment(cell,
                   {static_cast<std::size_t>(towards_head), static_cast<std::size_t>(towards_tail)},
                   of_body);
    }
    draw_head(segments.front().cell, Grid::beside({}, heading), of_head);
  }

 private:
  void draw_segment(Cell cell, std::array<std::size_t, 2> directions, Colour colour);
  void draw_head(Cell head, Cell ahead, Colour colour);

  template <class Covers>
  void fill(Cell cell, Colour colour, Covers covers);

  [[nodiscard]] bool has_shapes() const { return scale_ >= 6; }
  [[nodiscard]] int inner() const { return scale_ * 3 / 4; }

  Grid grid_;
  int scale_;
  Canvas canvas_;
};

}  // namespace souiller::detail
