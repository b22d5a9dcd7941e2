// The parts of `start` and `resume`, for a batch that begins a game in the memory that it has.
#pragma once

#include "souiller/snake/rules/state.hpp"

namespace souiller::snake::detail {

Placement default_placement(const Position& position);

/// Puts the snake on the board if that has only its walls, and places food if there is none.
void begin(State& state);

}  // namespace souiller::snake::detail
