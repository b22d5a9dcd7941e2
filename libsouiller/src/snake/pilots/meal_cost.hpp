// How bad a position just after a meal is for the meals to come. The unit is a tick wasted.
#pragma once

#include <cstdint>

#include "snake/pilots/flood.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake::detail {

/// What the dropping that is owed will do to the board, where the tail now is. 0 if none is owed.
/// It makes the snake delay a meal so as to leave no dead end or barrier.
[[nodiscard]] int dropping_cost(const Position& position);

/// How far off the next food will be, and how likely the timer is to put it out of reach, as a mean
/// over the free cells. `flood` must have spread from `position`.
[[nodiscard]] std::int64_t next_meal_cost(const Position& position, const Flood& flood);

}  // namespace souiller::snake::detail
