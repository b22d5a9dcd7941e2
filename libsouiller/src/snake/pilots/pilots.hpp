// The built-in pilots. Each is made for rules that have passed `check`.
#pragma once

#include <cstdint>

#include "souiller/snake/pilot.hpp"

namespace souiller::snake::detail {

Pilot random_pilot(std::uint64_t seed);
Pilot greedy_pilot();
Pilot cycle_pilot(const Rules& rules);
Pilot shortcut_pilot(const Rules& rules);
Pilot survivor_pilot();

/// What `cycle` plays.
Input way_round_tour(const Position& position);

/// Whether the body is a stretch of the cycle that `cycle` follows, either way round.
bool lies_along_tour(const Position& position);

/// Raises an Error that names `pilot` unless one cycle leads through every cell.
void require_cycle(const Rules& rules, std::string_view pilot);

}  // namespace souiller::snake::detail
