#include "souiller/arena/rules/rules.hpp"

#include <algorithm>
#include <utility>

#include "arena/rules/pieces.hpp"
#include "arena/rules/rule_fields.hpp"
#include "arena/rules/safe_starts.hpp"
#include "basics/text/line_reader.hpp"
#include "souiller/detail/names.hpp"

namespace souiller::arena {
namespace {

using detail::fail;
using detail::require_range;

void require_food_kinds(const std::vector<FoodKind>& kinds) {
  require_range("the number of food_kinds", std::ssize(kinds), 1, max_food_kinds);
  constexpr int most = detail::max_food_value;
  for (const FoodKind& kind : kinds) {
    require_range("a food's growth", kind.growth, -most, most);
    require_range("a food's points", kind.points, -most, most);
    require_range("a food's weight", kind.weight, 0, most);
  }
  if (std::all_of(kinds.begin(), kinds.end(), [](FoodKind kind) { return kind.weight == 0; })) {
    fail("every food's weight is 0; at least one must be more");
  }
}

/// Walls may repeat, and no portal may share a cell.
void require_cells(const Rules& rules) {
  const detail::Grid grid{rules.width, rules.height};
  for (const Cell start : rules.starts) require_on_board(grid, start, "a start");
  if (rules.walls.empty() && rules.portals.empty()) return;
  std::vector<std::string_view> claims(static_cast<std::size_t>(grid.cell_count()));
  const auto claim = [&](Cell cell, std::string_view what) {
    std::string_view& earlier = claims[detail::index_on_board(grid, cell, what)];
    if (!earlier.empty() && what != "a wall") {
      fail(std::string(what) + " at " + to_string(cell) + " is on " + std::string(earlier));
    }
    earlier = what;
  };
  for (const Cell wall : rules.walls) claim(wall, "a wall");
  for (const auto& [a, b] : rules.portals) {
    claim(a, "a portal");
    claim(b, "a portal");
  }
}

void require_one_for_each(const std::string& list, std::size_t count, int snakes) {
  if (count == 0 || std::cmp_equal(count, snakes)) return;
  fail("the number of " + list + " is " + std::to_string(count) +
       "; there must be one for each of the " + std::to_string(snakes) +
       " snakes, or none. on_level and arcade_rules set them too");
}

void require_rules(const Rules& rules) {
  for (const auto& [name, member, lowest, highest] : detail::number_fields) {
    require_range(name, rules.*member, lowest, highest);
  }
  if (rules.snail_mode && rules.shrink_every > 0) {
    fail("snail_mode can't be played with royale's shrink_every, since each sets all the hazards");
  }
  require_food_kinds(rules.food_kinds);
  require_one_for_each("starts", rules.starts.size(), rules.snakes);
  require_one_for_each("headings", rules.headings.size(), rules.snakes);
  for (const Input heading : rules.headings) {
    snake::detail::require_valid(heading);
    if (heading == Input::none) fail("a heading is none; it must be up, right, down or left");
  }
  require_cells(rules);
}

}  // namespace

bool operator==(const Rules& a, const Rules& b) {
  using detail::flag_fields, detail::number_fields, detail::as_set;
  const auto is_same = [&](const auto& field) { return a.*field.member == b.*field.member; };
  return std::all_of(number_fields.begin(), number_fields.end(), is_same) &&
         std::all_of(flag_fields.begin(), flag_fields.end(), is_same) && a.portals == b.portals &&
         a.starts == b.starts && a.headings == b.headings && a.food_kinds == b.food_kinds &&
         (a.walls == b.walls || as_set(a.walls) == as_set(b.walls));
}

std::vector<std::string_view> ruleset_names() {
  return {"standard", "solo", "royale", "constrictor", "wrapped", "wrapped_constrictor"};
}

Rules battlesnake_rules(std::string_view ruleset, int snakes, std::string_view map) {
  constexpr std::array<std::string_view, 4> maps{"standard", "empty", "royale", "snail_mode"};
  detail::index_of_name("ruleset", ruleset, ruleset_names());
  detail::index_of_name("map", map, maps);
  Rules rules{.snakes = snakes,
              .wrap = ruleset.starts_with("wrapped"),
              .solo = ruleset == "solo" || snakes == 1,
              .constrictor = ruleset.ends_with("constrictor"),
              .shrink_every = ruleset == "royale" || map == "royale" ? 25 : 0,
              .snail_mode = map == "snail_mode"};
  if (map == "empty") {
    rules.first_food = false;
    rules.minimum_food = 0;
    rules.food_spawn_chance = 0;
  }
  return normalised(std::move(rules));
}

Result<Rules> try_battlesnake_rules(std::string_view ruleset, int snakes, std::string_view map) {
  return detail::result_of([&] { return battlesnake_rules(ruleset, snakes, map); });
}

Rules arcade_rules(int width, int height, int snakes) {
  return detail::with_safe_starts({.width = width,
                                   .height = height,
                                   .snakes = snakes,
                                   .solo = snakes == 1,
                                   .minimum_food = snakes,
                                   .food_spawn_chance = 0,
                                   .hunger = false,
                                   .ignore_turning_back = true,
                                   .fill_to_win = true});
}

std::optional<Error> check_rules(const Rules& rules) {
  return detail::error_of([&] { require_rules(rules); });
}

Rules normalised(Rules rules) {
  require_rules(rules);
  rules.walls = detail::as_set(std::move(rules.walls));
  return rules;
}

}  // namespace souiller::arena
