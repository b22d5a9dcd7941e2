#pragma once

#include <cstddef>
#include <cstdint>

#include "snake/pilots/forecast.hpp"
#include "snake/pilots/meal_planner.hpp"
#include "snake/pilots/street_planner.hpp"
#include "snake/placement/hamiltonian_path.hpp"

namespace souiller::snake::detail {

/// `survivor`, and `shortcut` too, which differs only in that it refuses a board without a cycle.
///
/// Where a cycle is sure to win, it drives the streets. An arranged body may fit no cycle of those,
/// and then follows the route of `cycle` if it lies along that. Otherwise it searches, as it does
/// among walls and droppings, and when the timer has fewer ticks than there are free cells.
class PlanningPilot {
 public:
  Input operator()(const Position& position) {
    if (position.over()) return Input::none;
    // A meal ends the plan, even if no new food has come to make the position unexpected.
    if (!forecast_.confirm(position) || position.events().ate) {
      method_ = start_best_method(position);
    }
    if (method_ == Method::streets) return forecast_.play(street_planner_.next(position));
    if (method_ == Method::search) return forecast_.play(meal_planner_.next(position));
    return forecast_.play(way_round_cycle(position));
  }

  /// What `cycle` plays.
  static Input way_round_cycle(const Position& position) {
    return HamiltonianPath{grid_of(position)}.way_on(position.head(), position.heading());
  }

  /// The most memory that it holds. A list that grows may hold twice what it needs, and none is
  /// longer than the board has cells, but for a rest's loop.
  static std::size_t most_bytes(const Rules& rules) {
    constexpr std::size_t for_search = 58;   // Three positions (4), tables (10) and lists (44).
    constexpr std::size_t for_streets = 96;  // Tables (36) and lists (60).
    const Grid grid{rules.width, rules.height, rules.wrap};
    const bool has_streets = rules.walls.empty() && HamiltonianPath{grid}.is_cycle();
    const std::size_t per_cell = for_search + (has_streets ? for_streets : 0);
    return 4096 + static_cast<std::size_t>(grid.cell_count()) * per_cell;
  }

 private:
  enum class Method : std::uint8_t { streets, cycle, search };

  Method start_best_method(const Position& position) {
    const HamiltonianPath path{grid_of(position)};
    const int free = position.free_count();
    const bool is_clear = position.length() + free == grid_of(position).cell_count() &&
                          position.droppings_owed() == 0;
    const bool has_time = position.time_left() == 0 || position.time_left() >= free;
    if (is_clear && has_time && free > 0 && path.is_cycle()) {
      if (street_planner_.plan(position)) return Method::streets;
      if (path.has_stretch(position.body())) return Method::cycle;
    }
    meal_planner_.restart(position);
    return Method::search;
  }

  Forecast forecast_;
  Method method_ = Method::search;
  StreetPlanner street_planner_;
  MealPlanner meal_planner_;
};

}  // namespace souiller::snake::detail
