#include <algorithm>
#include <climits>
#include <vector>

#include "snake/formats/save_lines.hpp"
#include "snake/rules/enum_names.hpp"
#include "souiller/snake/formats/save.hpp"

namespace souiller::snake {
namespace {

using detail::LineReader;

Rules read_rules(LineReader& reader) {
  Rules rules;
  reader.expect_key("size");
  rules.width = reader.take_number("the width", min_side, max_side);
  rules.height = reader.take_number("the height", min_side, max_side);
  rules.wrap = reader.expect_yes_or_no("wrap");
  reader.expect_key("start");
  if (reader.rest().find_first_of("0123456789") == 0) {
    const int x = reader.take_number("the start's x", 0, rules.width - 1);
    rules.start = Cell{x, reader.take_number("the start's y", 0, rules.height - 1)};
  } else {
    rules.start = static_cast<Start>(reader.take_choice("start", detail::start_names));
  }
  rules.start_length = reader.expect_number("start_length", 1, rules.width * rules.height);
  rules.points_per_meal = reader.expect_number("points_per_meal", 0, INT_MAX);
  rules.meals_per_dropping = reader.expect_number("meals_per_dropping", 0, INT_MAX);
  rules.time_limit = reader.expect_number("time_limit", 0, INT_MAX);
  return rules;
}

/// The rows, joined.
std::string read_marks(LineReader& reader, const detail::Grid& grid) {
  reader.expect_key("board");
  std::string marks;
  for (int y = 0; y < grid.height; ++y) {
    reader.expect_line("a row of the board");
    const std::string_view row = reader.take_rest();
    if (std::ssize(row) != grid.width ||
        row.find_first_not_of(".#x*@^>v<XV") != std::string_view::npos) {
      reader.fail("expected a row of " + std::to_string(grid.width) + " of .#x*@^>v<, not " +
                  detail::in_quotes(row));
    }
    marks += row;
  }
  std::replace(marks.begin(), marks.end(), 'X', 'x');
  std::replace(marks.begin(), marks.end(), 'V', 'v');
  return marks;
}

std::vector<Cell> cells_marked(const std::string& marks, const detail::Grid& grid, char mark) {
  std::vector<Cell> cells;
  for (auto at = marks.find(mark); at != std::string::npos; at = marks.find(mark, at + 1)) {
    cells.push_back(grid.cell(static_cast<int>(at)));
  }
  return cells;
}

/// Follows the arrows back from `head`, and rubs each out.
std::vector<Cell> trace_body(std::string& marks, const detail::Grid& grid, Cell head) {
  std::vector<Cell> body{head};
  for (std::size_t traced = 0; traced < body.size(); ++traced) {
    for (const Input direction : directions) {
      const Cell behind = grid.next(body[traced], opposite(direction));
      if (!grid.contains(behind)) continue;
      char& mark = marks[static_cast<std::size_t>(grid.index(behind))];
      if (mark != detail::arrows[static_cast<std::size_t>(direction)]) continue;
      mark = '.';
      body.push_back(behind);
      break;
    }
  }
  return body;
}

Position read_board(LineReader& reader, Rules rules) {
  const detail::Grid grid{rules.width, rules.height, rules.wrap};
  std::string marks = read_marks(reader, grid);
  const std::vector<Cell> heads = cells_marked(marks, grid, '@');
  const std::vector<Cell> food = cells_marked(marks, grid, '*');
  if (heads.size() != 1) {
    reader.fail("the board must have exactly one head, @, and has " + std::to_string(heads.size()));
  }
  if (food.size() > 1) {
    reader.fail("the board has more than one food, *: it has " + std::to_string(food.size()));
  }
  const std::vector<Cell> body = trace_body(marks, grid, heads.front());
  if (const auto stray = marks.find_first_of(detail::arrows); stray != std::string::npos) {
    reader.fail("the body at " + to_string(grid.cell(static_cast<int>(stray))) +
                " is no part of one line to the head");
  }
  rules.walls = cells_marked(marks, grid, '#');
  return arrange(rules, body, cells_marked(marks, grid, 'x'),
                 food.empty() ? std::nullopt : std::optional{food.front()});
}

/// Each counter must be in the range that play or an edit can give it, since the checksum can be
/// forged.
Position read_position_lines(LineReader& reader) {
  Position position = read_board(reader, read_rules(reader));
  const Rules& rules = position.rules();
  detail::Game& game = detail::Access::game(position);
  game.heading = reader.expect_choice<Input>("heading", std::span{detail::input_names}.first(4));
  game.status = reader.expect_choice<Status>("status", detail::status_names);
  game.tick = reader.expect_number<std::int64_t>("tick", 0, INT64_MAX / 2);
  game.meals = reader.expect_number("meals", 0, INT_MAX / 2);
  const bool timer_runs = rules.time_limit > 0 && game.status != Status::starved;
  game.time_left = reader.expect_number("time_left", timer_runs ? 1 : 0, INT_MAX);
  game.growth_owed = reader.expect_number("growth_owed", 0, rules.width * rules.height);
  game.droppings_owed = reader.expect_number("droppings_owed", 0, game.meals);
  game.events.ate = reader.expect_yes_or_no("ate");
  game.events.dropped = reader.expect_yes_or_no("dropped");
  game.events.ended = game.status != Status::playing;
  return position;
}

}  // namespace

State detail::read_state_lines(LineReader& reader, const State& like) {
  return read_plug_in_lines(reader, read_position_lines(reader), like);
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
  reader.expect_header("snake-position", detail::save_version);
  Position position = read_position_lines(reader);
  reader.expect_checksum(position.checksum());
  reader.expect_end();
  return position;
}

Result<Position> try_position_from_text(std::string_view text, std::string_view source) {
  return detail::result_of([&] { return position_from_text(text, source); });
}

}  // namespace souiller::snake

souiller::snake::State souiller::engine::detail::BuiltInFormat<souiller::snake::State>::read(
    LineReader& reader, const snake::State& like) {
  reader.expect_header("snake-state", snake::detail::save_version);
  return snake::detail::read_state_lines(reader, like);
}
