// The boards and fills of the placement benchmark, and its unit.
#pragma once

#include <string>

#include <benchmark/benchmark.h>

#include "souiller/snake/position.hpp"

namespace souiller::bench {

using MeasurePosition = void (*)(benchmark::State&, const snake::Position&);
using MeasureGames = void (*)(benchmark::State&, const snake::Rules&);

/// Enters a strategy for every case. `main` registers the cases.
void add_cases(const std::string& strategy, MeasurePosition position, MeasureGames games);

/// Times one probe, over a short round: a draw and a look-up in the bitset of a small board.
double probe_nanoseconds();

template <class Strategy>
Strategy strategy_for(const snake::Position& position) {
  if constexpr (std::is_constructible_v<Strategy, const snake::Position&>) {
    return Strategy(position);
  } else {
    return Strategy{};
  }
}

}  // namespace souiller::bench
