// The pilot that plans.
#include <cstdint>

#include "snake/pilots/forager.hpp"
#include "snake/pilots/forecast.hpp"
#include "snake/pilots/pilots.hpp"
#include "snake/pilots/street_planner.hpp"
#include "snake/placement/tour.hpp"

namespace souiller::snake::detail {
namespace {

/// Whether a snake that keeps to a cycle through every cell is sure of its next meal.
bool suits_cycle(const Position& position) {
  const Grid& grid = grid_of(position);
  const int free = position.free_count();
  const bool is_clear =
      position.length() + free == grid.cell_count() && position.droppings_owed() == 0;
  const bool has_time = position.time_left() == 0 || position.time_left() >= free;
  return is_clear && has_time && free > 0 && Tour{grid}.is_cycle();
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
      case Method::tour:
        return forecast_.play(way_round_tour(position));
      default:
        return forecast_.play(forager_.next(position));
    }
  }

 private:
  enum class Method : std::uint8_t { streets, tour, foraging };

  Method start_best_method(const Position& position) {
    if (suits_cycle(position)) {
      if (street_planner_.plan(position)) return Method::streets;
      if (lies_along_tour(position)) return Method::tour;
    }
    forager_.restart(position);
    return Method::foraging;
  }

  Forecast forecast_;
  Method method_ = Method::foraging;
  StreetPlanner street_planner_;
  Forager forager_;
};

}  // namespace

Pilot planning_pilot() { return PlanningPilot{}; }

std::size_t planning_bytes_per_cell(const Rules& rules) {
  // A list that grows may hold twice what it needs, and none is longer than the board has cells,
  // but for a rest's loop. Foraging has three positions (4), tables (10) and lists (44).
  constexpr std::size_t for_foraging = 58;
  constexpr std::size_t for_streets = 96;  // Tables (36) and lists (60).
  const Tour tour{Grid{rules.width, rules.height, rules.wrap}};
  return for_foraging + (rules.walls.empty() && tour.is_cycle() ? for_streets : 0);
}

}  // namespace souiller::snake::detail
