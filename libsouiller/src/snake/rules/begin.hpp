// The parts of `arrange`, `start` and `resume`, which the edits and the batch use too.
#pragma once

#include "souiller/snake/rules/state.hpp"

namespace souiller::snake::detail {

/// Puts a snake, head first, on a board that has none. Raises an Error if it does not fit there.
void lay_body(Game& game, const std::vector<Cell>& body);

Placement default_placement(const Position& position);

/// Puts the snake on the board if that has only its walls, and places food if there is none.
void begin(State& state);

}  // namespace souiller::snake::detail
