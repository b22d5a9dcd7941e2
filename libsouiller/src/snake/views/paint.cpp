#include "grid/cell_painter.hpp"
#include "souiller/snake/views/picture.hpp"

namespace souiller::snake {
namespace {

using souiller::detail::Shape;
namespace colours = souiller::detail::colours;

Cell offset_of(Input way) { return detail::Grid::beside({0, 0}, way); }

/// Across a side of two cells, both ways lead to the same neighbour. A position does not say which
/// of them the snake took, so the picture always shows the one that stays on the board.
Input unwrapped(const detail::Grid& grid, Cell cell, Input way) {
  const bool is_ambiguous = grid.next(cell, way) == grid.next(cell, opposite(way));
  return is_ambiguous && !grid.contains(detail::Grid::beside(cell, way)) ? opposite(way) : way;
}

}  // namespace

void paint(const Position& position, int scale, std::span<std::uint8_t> rgb) {
  const detail::Board& board = detail::Access::game(position).board;
  const detail::Grid& grid = board.grid();
  souiller::detail::CellPainter painter{rgb, grid, scale};
  for (int index = 0; index < grid.cell_count(); ++index) {
    const detail::Square square = board.squares()[index];
    if (square.content() == Content::empty) continue;
    const Cell cell = grid.cell(index);
    const auto join = [&](Input way) {
      painter.join(cell, offset_of(unwrapped(grid, cell, way)), colours::body);
    };
    if (square.content() == Content::wall) {
      painter.draw(cell, Shape::square, colours::wall);
    } else if (square.content() == Content::dropping) {
      painter.draw(cell, Shape::triangle, colours::dropping);
    } else if (cell != position.head()) {
      painter.draw_segment(cell, colours::body);
      join(square.towards_head());
      if (cell != position.tail()) join(square.towards_tail());
    }
  }
  painter.draw(position.head(), Shape::square, colours::head);
  painter.draw_eyes(position.head(), offset_of(position.heading()));
  if (const auto food = position.food()) painter.draw(*food, Shape::disc, colours::food);
}

}  // namespace souiller::snake
