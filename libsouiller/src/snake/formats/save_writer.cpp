#include "basics/text/line_of.hpp"
#include "snake/formats/save_lines.hpp"
#include "snake/rules/enum_names.hpp"
#include "souiller/snake/formats/save.hpp"
#include "souiller/snake/views/drawing.hpp"
#include "souiller/snake/views/picture.hpp"

namespace souiller::snake {
namespace {

using detail::line_of;
using detail::yes_or_no;

std::string rules_lines(const Rules& rules) {
  const auto* const start = std::get_if<Cell>(&rules.start);
  return line_of("size", rules.width, rules.height) + line_of("wrap", yes_or_no(rules.wrap)) +
         (start != nullptr ? line_of("start", start->x, start->y)
                           : line_of("start", to_string(std::get<Start>(rules.start)))) +
         line_of("start_length", rules.start_length) +
         line_of("points_per_meal", rules.points_per_meal) +
         line_of("meals_per_dropping", rules.meals_per_dropping) +
         line_of("time_limit", rules.time_limit);
}

/// The picture, with `@` for the head and an arrow towards it on each other cell of the body.
std::string board_lines(const Position& position) {
  std::string picture = to_string(position);
  for (const Segment& segment : segments(position)) {
    const int place = segment.cell.y * (position.rules().width + 1) + segment.cell.x;
    const auto way = static_cast<std::size_t>(segment.towards_head);
    picture[static_cast<std::size_t>(place)] =
        way < detail::arrows.size() ? detail::arrows[way] : '@';
  }
  return "board\n" + picture;
}

std::string position_lines(const Position& position) {
  const Events events = position.events();
  return rules_lines(position.rules()) + board_lines(position) +
         line_of("heading", to_string(position.heading())) +
         line_of("status", to_string(position.status())) + line_of("tick", position.tick()) +
         line_of("meals", position.meals()) + line_of("time_left", position.time_left()) +
         line_of("growth_owed", position.growth_owed()) +
         line_of("droppings_owed", position.droppings_owed()) +
         line_of("ate", yes_or_no(events.ate)) + line_of("dropped", yes_or_no(events.dropped));
}

}  // namespace

std::string to_text(const State& state) {
  return line_of("souiller snake-state", detail::save_version) + position_lines(state) +
         detail::plug_in_lines(state);
}

std::string to_text(const Position& position) {
  return line_of("souiller snake-position", detail::save_version) + position_lines(position) +
         line_of("checksum", position.checksum());
}

}  // namespace souiller::snake
