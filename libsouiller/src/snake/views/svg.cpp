#include <utility>

#include "grid/board_svg.hpp"
#include "souiller/snake/views/picture.hpp"

namespace souiller::snake {

int default_scale(const Rules& rules) {
  return souiller::detail::default_scale_for(rules.width, rules.height);
}

std::string to_svg(const Position& position) {
  using souiller::detail::Shape;
  namespace colours = souiller::detail::colours;
  souiller::detail::BoardSvg svg{position.rules().width, position.rules().height};
  svg.draw(position.rules().walls, Shape::square, colours::wall);
  svg.draw(position.droppings(), Shape::triangle, colours::dropping);
  if (const auto food = position.food()) svg.draw({*food}, Shape::disc, colours::food);
  svg.draw_snake({position.body().begin(), position.body().end()},
                 static_cast<int>(position.heading()), colours::body, colours::head);
  return std::move(svg).finish();
}

}  // namespace souiller::snake
