/// \file
/// Wherever a Generator is wanted, a seed or any engine will do. A Placement may be any callable of
/// the right shape.
#pragma once

#include <cstdint>

#include "souiller/snake/rules/state.hpp"
#include "souiller/snake/rules/step.hpp"

namespace souiller::snake {

/// The placement of a game that is given none: `Uniform`, but `Fair` if the walls seal some cells
/// off from the others. A timer has no part in it, so a seed gives the same game on a board
/// without walls in every release. Choose `Fair` yourself to keep food within the timer's reach.
/// Raises what `check_rules` finds.
[[nodiscard]] Placement default_placement(const Rules& rules);

/// A new game with these plug-ins, its first food placed. Raises what `check_start` finds.
[[nodiscard]] State start(const Rules& rules, Generator rng, Placement placement);
/// The same, with the `default_placement` of the rules.
[[nodiscard]] State start(const Rules& rules, Generator rng);

/// Goes on from any position with these plug-ins. A generator goes on with its sequence. Places
/// food if there is none; a full board is won.
[[nodiscard]] State resume(Position position, Generator rng, Placement placement);
/// The same, with the `default_placement` of the position's rules.
[[nodiscard]] State resume(Position position, Generator rng);

/// A copy of a state that can't see the future: it keeps the placement and the kind of generator,
/// and draws afresh from `seed`.
[[nodiscard]] State resume(const State& state, std::uint64_t seed);
/// The same with another generator.
[[nodiscard]] State resume(const State& state, Generator rng);

}  // namespace souiller::snake
