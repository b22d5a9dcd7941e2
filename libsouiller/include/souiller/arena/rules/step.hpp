#pragma once

#include <utility>

#include "souiller/arena/rules/state.hpp"

namespace souiller::arena {

/// One turn, in place. A finished game stays as it is. An invalid Input is an Error, and changes
/// nothing. If the placement fails, the turn stands, without that food.
void advance(State& state, const Moves& moves);

/// The state one turn later. `state` is untouched, whatever happens.
[[nodiscard]] inline State step(const State& state, const Moves& moves) {
  State next = state;
  arena::advance(next, moves);
  return next;
}

/// The same without a copy of the board.
[[nodiscard]] inline State step(State&& state, const Moves& moves) {
  arena::advance(state, moves);
  return std::move(state);
}

}  // namespace souiller::arena
