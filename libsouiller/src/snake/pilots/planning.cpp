// The pilot that plans.
#include <cstdint>

#include "snake/pilots/forecast.hpp"
#include "snake/pilots/meal_planner.hpp"
#include "snake/pilots/pilots.hpp"
#include "snake/pilots/street_planner.hpp"
#include "snake/placement/hamiltonian_path.hpp"

namespace souiller::snake::detail {
namespace {

/// Whether a snake that keeps to a cycle through every cell is sure of its next meal.
bool suits_cycle(const Position& position) {
  const Grid& grid = grid_of(position);
  const int free = position.free_count();
  const bool is_clear =
      position.length() + free == grid.cell_count() && position.droppings_owed() == 0;
  const bool has_time = position.time_left() == 0 || position.time_left() >= free;
  return is_clear && has_time && free > 0 && HamiltonianPath{grid}.is_cycle();
}

class PlanningPilot {
 public:
  Input operator()(const Position& position) {
    if (position.status() != Status::playing) return Input::none;
    // A meal ends the plan, even if no new food has come to make the position unexpected.
    if (!forecast_.confirm(position) || position.events().ate) {
      method_ = start_best_method(position);
    }
    switch (method_) {
      case Method::streets:
        return forecast_.play(street_planner_.next(position));
      case Method::cycle:
        return forecast_.play(way_round_cycle(position));
      default:
        return forecast_.play(meal_planner_.next(position));
    }
  }

 private:
  enum class Method : std::uint8_t { streets, cycle, search };

  Method start_best_method(const Position& position) {
    if (suits_cycle(position)) {
      if (street_planner_.plan(position)) return Method::streets;
      if (lies_along_cycle(position)) return Method::cycle;
    }
    meal_planner_.restart(position);
    return Method::search;
  }

  Forecast forecast_;
  Method method_ = Method::search;
  StreetPlanner street_planner_;
  MealPlanner meal_planner_;
};

}  // namespace

Pilot planning_pilot() { return PlanningPilot{}; }

std::size_t planning_bytes_per_cell(const Rules& rules) {
  // A list that grows may hold twice what it needs, and none is longer than the board has cells,
  // but for a rest's loop. The search has three positions (4), tables (10) and lists (44).
  constexpr std::size_t for_search = 58;
  constexpr std::size_t for_streets = 96;  // Tables (36) and lists (60).
  const HamiltonianPath path{Grid{rules.width, rules.height, rules.wrap}};
  return for_search + (rules.walls.empty() && path.is_cycle() ? for_streets : 0);
}

}  // namespace souiller::snake::detail
