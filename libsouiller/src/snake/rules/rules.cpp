#include "souiller/snake/rules/rules.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <tuple>

#include "snake/rules/messages.hpp"

namespace souiller::snake {
namespace {

using detail::as_set;
using detail::require_range;

void require_rules(const Rules& rules) {
  require_range("width", rules.width, min_side, max_side);
  require_range("height", rules.height, min_side, max_side);
  require_range("start_length", rules.start_length, 1, std::int64_t{rules.width} * rules.height);
  require_range("points_per_meal", rules.points_per_meal, 0);
  require_range("meals_per_dropping", rules.meals_per_dropping, 0);
  require_range("time_limit", rules.time_limit, 0);
  const detail::Grid grid{rules.width, rules.height};
  for (const Cell wall : rules.walls) require_on_board(grid, wall, "the wall");
  if (const auto* cell = std::get_if<Cell>(&rules.start)) {
    require_on_board(grid, *cell, "the start");
  } else {
    require_range("start", static_cast<int>(std::get<Start>(rules.start)), 0,
                  static_cast<int>(Start::random));
  }
}

}  // namespace

bool operator==(const Rules& a, const Rules& b) {
  const auto all_but_walls = [](const Rules& rules) {
    return std::tie(rules.width, rules.height, rules.wrap, rules.start, rules.start_length,
                    rules.points_per_meal, rules.meals_per_dropping, rules.time_limit);
  };
  return all_but_walls(a) == all_but_walls(b) &&
         (a.walls == b.walls || as_set(a.walls) == as_set(b.walls));
}

std::string detail::describe(const Rules& rules) {
  const auto* const cell = std::get_if<Cell>(&rules.start);
  std::string text =
      size_text(rules.width, rules.height) + (rules.wrap ? ", wrap" : "") + ", start " +
      (cell != nullptr ? to_string(*cell) : std::string(to_string(std::get<Start>(rules.start)))) +
      ", start_length " + std::to_string(rules.start_length) + ", points_per_meal " +
      std::to_string(rules.points_per_meal) + ", meals_per_dropping " +
      std::to_string(rules.meals_per_dropping) + ", time_limit " + std::to_string(rules.time_limit);
  if (!rules.walls.empty()) text += ", walls";
  for (const Cell wall : rules.walls) text += ' ' + to_string(wall);
  return text;
}

Rules souiller_rules(int skill, bool timed) {
  require_range("skill", skill, 1, 3);
  constexpr std::array meals_per_dropping{3, 2, 1};
  constexpr std::array time_limit{87, 65, 52};
  const auto level = static_cast<std::size_t>(skill - 1);
  return {.width = 39,
          .height = 19,
          .start = Start::corner,
          .meals_per_dropping = meals_per_dropping[level],
          .time_limit = timed ? time_limit[level] : 0};
}

Rules classic_rules(int width, int height) {
  return normalised({.width = width, .height = height, .points_per_meal = 10});
}

std::optional<Error> check_rules(const Rules& rules) {
  return detail::error_of([&] { require_rules(rules); });
}

Rules normalised(Rules rules) {
  require_rules(rules);
  rules.walls = as_set(std::move(rules.walls));
  return rules;
}

}  // namespace souiller::snake
