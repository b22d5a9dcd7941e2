#include "souiller/snake/views/picture.hpp"

#include <cstddef>
#include <string_view>
#include <utility>

#include "grid/board_svg.hpp"
#include "grid/cell_painter.hpp"
#include "snake/rules/enum_names.hpp"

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

std::string to_string(const Position& position) {
  constexpr std::string_view by_content = ".#o?*x";
  std::string text;
  for (int y = 0; y < position.rules().height; ++y) {
    for (int x = 0; x < position.rules().width; ++x) {
      const Content content = position.at({x, y});
      text += content == Content::head
                  ? detail::arrows[static_cast<std::size_t>(position.heading())]
                  : by_content[static_cast<std::size_t>(content)];
    }
    text += '\n';
  }
  return text;
}

std::string to_svg(const Position& position) {
  souiller::detail::BoardSvg svg{position.rules().width, position.rules().height};
  svg.draw(position.rules().walls, Shape::square, colours::wall);
  svg.draw(position.droppings(), Shape::triangle, colours::dropping);
  if (const auto food = position.food()) svg.draw({*food}, Shape::disc, colours::food);
  svg.draw_snake({position.body().begin(), position.body().end()},
                 static_cast<int>(position.heading()), colours::body, colours::head);
  return std::move(svg).finish();
}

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
