#include "arena/rules/rule_fields.hpp"
#include "basics/text/line_of.hpp"
#include "basics/text/plug_in_lines.hpp"
#include "souiller/arena/formats/replay.hpp"

namespace souiller::arena {
namespace {

using detail::line_of;
using detail::yes_or_no;

template <class Item>
std::string list_line(std::string line, const std::vector<Item>& items) {
  for (const Item& item : items) {
    for (char separator = ' '; const int number : std::bit_cast<detail::Numbers<Item>>(item)) {
      line.append(1, std::exchange(separator, ',')).append(std::to_string(number));
    }
  }
  return line + '\n';
}

std::string rule_lines(const Rules& rules) {
  std::string text;
  for (const auto& field : detail::number_fields) {
    text += line_of(std::string(field.name), rules.*field.member);
  }
  for (const auto& field : detail::flag_fields) {
    text += line_of(std::string(field.name), yes_or_no(rules.*field.member));
  }
  text += list_line("walls", rules.walls) + list_line("portals", rules.portals) +
          list_line("starts", rules.starts) + "headings";
  for (const Input heading : rules.headings) text.append(" ").append(to_string(heading));
  return text + '\n' + list_line("food_kinds", rules.food_kinds);
}

std::string snake_lines(const Position& position, int number) {
  const Snake shown = position.snake(number);
  const Events& events = shown.events;
  return line_of("snake", to_string(shown.status)) +
         (shown.alive()
              ? list_line("body", position.body(number)) +
                    line_of("heading", to_string(shown.heading)) +
                    line_of("droppings", shown.meals_towards_dropping, shown.droppings_owed)
              : line_of("eliminated", *shown.eliminated_on_turn, shown.eliminated_by.value_or(-1),
                        shown.length)) +
         line_of("health", shown.health) + line_of("points", shown.points) +
         line_of("events", events.ate.value_or(-1), yes_or_no(events.hurt),
                 yes_or_no(events.teleported), yes_or_no(events.dropped));
}

std::string lines_of(std::string_view kind, const Position& position) {
  std::string text = line_of("souiller", kind, detail::save_version) +
                     rule_lines(position.rules()) + line_of("turn", position.turn()) +
                     line_of("snake_count", position.snake_count());
  for (int number = 0; number < position.snake_count(); ++number) {
    text += snake_lines(position, number);
  }
  return text + list_line("food", position.food()) + list_line("hazards", position.hazards()) +
         list_line("droppings", position.droppings());
}

}  // namespace

std::string detail::describe(const Rules& rules) {
  std::string text = rule_lines(rules);
  text.pop_back();
  for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at)) {
    text.replace(at, 1, "; ");
  }
  return text;
}

std::string to_text(const State& state) {
  return lines_of("arena-state", state) + detail::plug_in_lines(state);
}

std::string to_text(const Replay& replay) { return engine::replay_text(replay); }

std::string to_text(const Position& position) {
  return lines_of("arena-position", position) + line_of("checksum", position.checksum());
}

}  // namespace souiller::arena
