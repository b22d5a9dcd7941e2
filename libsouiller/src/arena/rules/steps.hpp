// The parts of a start and of a turn.
#pragma once

#include "souiller/arena/rules/state.hpp"

namespace souiller::arena::detail {

/// The board before any snake is on it. Raises what `check_start` finds.
Position empty_board(const Rules& rules);

/// Starts a game on an `empty_board`.
void begin(State& state);

/// All of a turn that chance has no part in: steps 1 to 7 of docs/reference/arena.md, and Snail
/// Mode's step 8. Returns false if the game was over.
bool play_turn(Game& game, const Moves& moves);

/// Royale's step 8.
void shrink(Game& game, Generator& rng);

/// Puts food on a cell that has none, of a kind drawn by weight.
void spawn_at(Game& game, Cell cell, Generator& rng);

/// Asks the placement for so much food, and stops when there is no room or no answer.
void spawn(State& state, int count);

}  // namespace souiller::arena::detail
