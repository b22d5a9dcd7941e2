// How a strategy joins the placement benchmark: `add_strategy`, in a file of its own.
#pragma once

#include <string>

#include "placement/cases.hpp"
#include "placement/one_position.hpp"
#include "placement/whole_game.hpp"

namespace souiller::bench {

/// A strategy is a placement whose generator is a template parameter. One that keeps records of its
/// own also has a constructor from a Position, and `track(vacated_cell, position_after_the_tick)`.
/// Returns true, so that a constant at namespace scope can make the call.
template <class Strategy>
bool add_strategy(const std::string& name) {
  add_cases(name, &measure_position<Strategy>, &measure_games<Strategy>);
  return true;
}

}  // namespace souiller::bench
