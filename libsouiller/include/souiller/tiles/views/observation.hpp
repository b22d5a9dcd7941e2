/// \file
/// States as arrays and moves as numbers, for agents that learn. docs/reference/observations.md
/// defines them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "souiller/tiles/rules/state.hpp"

namespace souiller::tiles {

/// Enough for every face up to the state's highest. All deals of one layout have the same count.
[[nodiscard]] int action_count(const State& state);

/// The two tiles of an action, legal or not; none if its face has no such pair. An action outside
/// `action_count` is an Error.
[[nodiscard]] std::optional<Move> move_of(const State& state, int action);

/// The action of two tiles of one face, legal or not. Any other two are an Error.
[[nodiscard]] int action_of(const State& state, Move move);

/// For each action, 1 if it is a legal move, or else 0.
[[nodiscard]] std::vector<std::int8_t> action_mask(const State& state);

/// Two bytes for each tile: its face, and then 0 if it is gone, 1 if blocked or 2 if free.
[[nodiscard]] std::vector<std::uint8_t> observe(const State& state);

}  // namespace souiller::tiles
