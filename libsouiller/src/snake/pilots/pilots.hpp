// The built-in pilots. Each is made for rules that have passed `check`.
#pragma once

#include <cstdint>

#include "souiller/snake/pilot.hpp"

namespace souiller::snake::detail {

Pilot random_pilot(std::uint64_t seed);
Pilot greedy_pilot();
Pilot cycle_pilot(const Rules& rules);

/// Raises an Error that names `pilot` unless one cycle leads through every cell.
void require_cycle(const Rules& rules, std::string_view pilot);

}  // namespace souiller::snake::detail
