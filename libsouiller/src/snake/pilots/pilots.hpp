// The built-in pilots. Each is made for rules that have passed `check_rules`.
#pragma once

#include <cstddef>
#include <cstdint>

#include "souiller/detail/streams.hpp"
#include "souiller/snake/pilots/pilot.hpp"

namespace souiller::snake::detail {

/// A pilot's draws, which no game shares.
inline Pcg32 pilot_generator(std::uint64_t seed) {
  return souiller::detail::generator_for(souiller::detail::Stream::snake_pilot, seed);
}

Pilot random_pilot(std::uint64_t seed);

/// `survivor`, and `shortcut` too, which differs only in that it refuses a board without a cycle.
Pilot planning_pilot();

/// The most that a `planning_pilot` holds for each cell of the board.
std::size_t planning_bytes_per_cell(const Rules& rules);

/// What `greedy` plays.
Input way_towards_food(const Position& position);

/// What `cycle` plays.
Input way_round_cycle(const Position& position);

/// Whether the body is a stretch of the cycle that `cycle` follows, either way round.
bool lies_along_cycle(const Position& position);

/// Raises an Error that names `pilot` unless one cycle leads through every cell.
void require_cycle(const Rules& rules, std::string_view pilot);

}  // namespace souiller::snake::detail
