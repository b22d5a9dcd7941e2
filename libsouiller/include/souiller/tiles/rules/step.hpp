#pragma once

#include <optional>

#include "souiller/error.hpp"
#include "souiller/tiles/rules/state.hpp"

namespace souiller::tiles {

/// Why the move is illegal, if it is. A legal one names two free tiles of one face.
[[nodiscard]] std::optional<Error> check_move(const State& state, Move move);

/// Removes the two tiles, in place. Raises what `check_move` finds, and then changes nothing.
void advance(State& state, Move move);

/// The state one move later. `state` is untouched.
[[nodiscard]] State step(const State& state, Move move);

}  // namespace souiller::tiles
