#include "souiller/snake/views/picture.hpp"

#include <cstddef>
#include <string_view>
#include <utility>

#include "grid/board_svg.hpp"
#include "grid/cell_painter.hpp"
#include "snake/rules/enum_names.hpp"
#include "souiller/snake/views/drawing.hpp"

namespace souiller::snake {
namespace {

using detail::Shape;
namespace colours = detail::colours;

void draw(const Position& position, auto& picture) {
  picture.draw(position.rules().walls, Shape::square, colours::wall);
  picture.draw(position.droppings(), Shape::triangle, colours::dropping);
  if (const auto food = position.food()) picture.draw({&*food, 1}, Shape::disc, colours::food);
  picture.draw_snake(segments(position), position.heading(), colours::body, colours::head);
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
  detail::BoardSvg svg{position.rules().width, position.rules().height};
  draw(position, svg);
  return std::move(svg).finish();
}

void paint(const Position& position, int scale, std::span<std::uint8_t> rgb) {
  detail::CellPainter painter{rgb, detail::Access::game(position).board.grid(), scale};
  draw(position, painter);
}

}  // namespace souiller::snake
