// The boards and fills of the placement benchmark.
#pragma once

#include <string>

#include <benchmark/benchmark.h>

#include "probe.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::bench {

using MeasurePosition = void (*)(benchmark::State&, const snake::Position&);
using MeasureGames = void (*)(benchmark::State&, const snake::Rules&);

/// Enters a strategy for every case. `main` registers the cases.
void add_cases(const std::string& strategy, MeasurePosition position, MeasureGames games);

template <class Strategy>
Strategy strategy_for(const snake::Position& position) {
  if constexpr (std::is_constructible_v<Strategy, const snake::Position&>) {
    return Strategy(position);
  } else {
    return Strategy{};
  }
}

}  // namespace souiller::bench
