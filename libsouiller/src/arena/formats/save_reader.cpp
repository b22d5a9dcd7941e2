// Each value must be in the range that play can give it, since the checksum can be forged.
#include <algorithm>
#include <array>
#include <memory>

#include "arena/rules/arrange.hpp"
#include "arena/rules/names.hpp"
#include "arena/rules/pieces.hpp"
#include "arena/rules/rule_fields.hpp"
#include "basics/text/plug_in_lines.hpp"
#include "souiller/arena/formats/save.hpp"
#include "souiller/engine/save.hpp"

namespace souiller::arena {
namespace {

using detail::LineReader;

constexpr std::array<std::string_view, 4> heading_names{"up", "right", "down", "left"};

/// The next line: `key`, and then a word for each item, with commas between its numbers.
template <class Item>
std::vector<Item> read_list(LineReader& reader, const std::string& key) {
  constexpr std::size_t most = std::size_t{max_side} * max_side * max_hazard_stack;
  reader.expect_key(key);
  const std::string what = "a number in " + key;
  std::vector<Item> items;
  while (!reader.rest().empty()) {
    if (items.size() == most) reader.fail(key + " has more items than any board can hold");
    std::string_view word = reader.take_word();
    detail::Numbers<Item> numbers{};
    for (int& number : numbers) {
      const std::size_t length = &number == &numbers.back() ? word.size() : word.find(',');
      number = reader.to_number(word.substr(0, length), what, INT_MIN, INT_MAX);
      word.remove_prefix(length < word.size() ? length + 1 : word.size());
    }
    items.push_back(std::bit_cast<Item>(numbers));
  }
  return items;
}

std::vector<Input> read_headings(LineReader& reader) {
  reader.expect_key("headings");
  std::vector<Input> headings;
  while (!reader.rest().empty() && headings.size() <= max_snakes) {
    headings.push_back(static_cast<Input>(reader.take_choice("heading", heading_names)));
  }
  return headings;
}

Rules read_rule_lines(LineReader& reader, int version) {
  Rules rules;
  for (const auto& [name, member, lowest, highest] : detail::number_fields) {
    rules.*member = reader.expect_number(name, lowest, highest);
  }
  for (const auto& [name, member, since] : detail::flag_fields) {
    if (since <= version) rules.*member = reader.expect_yes_or_no(name);
  }
  rules.walls = read_list<Cell>(reader, "walls");
  rules.portals = read_list<Portal>(reader, "portals");
  rules.starts = read_list<Cell>(reader, "starts");
  if (version >= 3) rules.headings = read_headings(reader);
  rules.food_kinds = read_list<FoodKind>(reader, "food_kinds");
  return reader.blaming_line([&] { return normalised(rules); });
}

detail::PackedEvents read_events(LineReader& reader, const Rules& rules) {
  reader.expect_key("events");
  const int kinds = static_cast<int>(rules.food_kinds.size());
  detail::PackedEvents events{};
  events.meal = static_cast<unsigned>(reader.take_number("the meal", -1, kinds - 1) + 1) & 15U;
  events.hurt = reader.take_yes_or_no("hurt");
  events.teleported = reader.take_yes_or_no("teleported");
  events.dropped = reader.take_yes_or_no("dropped");
  return events;
}

/// The body tells it too, except where portals give two ways from the neck to the head.
void read_heading(LineReader& reader, const detail::Map& map, unsigned number,
                  detail::Record& record, const std::vector<Cell>& body) {
  record.heading = reader.expect_choice<Input>("heading", heading_names);
  const bool fits = record.head == record.tail ? record.heading == map.start_heading(number)
                                               : map.exit(record.head, opposite(record.heading)) ==
                                                     map.grid.index(body[1]);
  if (!fits) reader.fail("the heading does not lead from the neck to the head");
}

void read_snake(LineReader& reader, detail::Game& game, unsigned number) {
  const Rules& rules = game.map->rules;
  detail::Record& record = game.board.snakes()[number];
  record.status = reader.expect_choice<Status>("snake", detail::status_names);
  const bool is_alive = record.status == Status::alive;
  if (is_alive) {
    const std::vector<Cell> body = read_list<Cell>(reader, "body");
    reader.blaming_line([&] { lay_body(game, number, body, detail::name_of_snake(number)); });
    read_heading(reader, *game.map, number, record, body);
    record.meals_towards_dropping = static_cast<std::uint8_t>(
        reader.expect_number("droppings", 0, std::max(rules.meals_per_dropping - 1, 0)));
    record.droppings_owed = reader.take_number<std::uint16_t>("the droppings owed", 0, UINT16_MAX);
  } else {
    record.last_turn = reader.expect_number<std::int64_t>(
        "eliminated", record.status == Status::removed ? 0 : 1, game.turn);
    const int last_snake = static_cast<int>(game.board.snake_count()) - 1;
    record.culprit = static_cast<std::uint8_t>(reader.take_number("the culprit", -1, last_snake));
    record.length = reader.take_number<std::uint16_t>("the length", 1, max_length);
  }
  record.health =
      static_cast<std::uint8_t>(reader.expect_number("health", is_alive ? 1 : 0, max_health));
  record.points = reader.expect_number("points", INT64_MIN / 2, INT64_MAX / 2);
  record.events = read_events(reader, rules);
}

}  // namespace

Position detail::read_position_lines(LineReader& reader, std::string_view kind) {
  const int version = reader.expect_header(kind, detail::save_version);
  auto map = std::make_shared<const detail::Map>(read_rule_lines(reader, version));
  Scene scene{.turn = reader.expect_number<std::int64_t>("turn", 0, detail::max_turn)};
  const int snakes = map->rules.snakes;
  detail::Game game{std::move(map),
                    reader.expect_number("snake_count", snakes == 1 ? 0 : snakes, snakes)};
  game.turn = scene.turn;
  for (unsigned number = 0; number < game.board.snake_count(); ++number) {
    read_snake(reader, game, number);
  }
  scene.food = read_list<Food>(reader, "food");
  scene.hazards = read_list<Cell>(reader, "hazards");
  scene.droppings = read_list<Cell>(reader, "droppings");
  Position position = detail::Access::position(std::move(game));
  reader.blaming_line([&] { detail::lay_scenery(position, scene); });
  return position;
}

State state_from_text(std::string_view text, std::string_view source) {
  return state_from_text_with(text, {}, {}, source);
}

Result<State> try_state_from_text(std::string_view text, std::string_view source) {
  return try_state_from_text_with(text, {}, {}, source);
}

State state_from_text_with(std::string_view text, const Generator& rng, const Placement& placement,
                           std::string_view source) {
  return detail::value_of(try_state_from_text_with(text, rng, placement, source));
}

Result<State> try_state_from_text_with(std::string_view text, const Generator& rng,
                                       const Placement& placement, std::string_view source) {
  return engine::try_from_text(text, State{State{}, rng, placement}, source);
}

Position position_from_text(std::string_view text, std::string_view source) {
  LineReader reader{text, source};
  Position position = detail::read_position_lines(reader, "arena-position");
  reader.expect_checksum(position.checksum());
  reader.expect_end();
  return position;
}

Result<Position> try_position_from_text(std::string_view text, std::string_view source) {
  return detail::result_of([&] { return position_from_text(text, source); });
}

}  // namespace souiller::arena

souiller::arena::State souiller::engine::detail::BuiltInFormat<souiller::arena::State>::read(
    LineReader& reader, const arena::State& like) {
  return read_plug_in_lines(reader, arena::detail::read_position_lines(reader, "arena-state"),
                            like);
}
