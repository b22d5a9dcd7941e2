// `fair` where it has most to do: under a timer, and in a spiral maze.
#include <algorithm>

#include <benchmark/benchmark.h>

#include "souiller/random/pcg32.hpp"
#include "souiller/snake/placement/crowded.hpp"
#include "souiller/snake/placement/placement.hpp"
#include "timing.hpp"

namespace souiller::bench {
namespace {

/// One corridor that winds from the top left to the middle.
snake::Position spiral(snake::Rules rules) {
  for (int y = 0; y < rules.height; ++y) {
    for (int x = 0; x < rules.width; ++x) {
      const int ring = std::min({x, y, rules.width - 1 - x, rules.height - 1 - y});
      const bool joins_rings = x == ring && y == ring + 1;
      if ((ring % 2 == 1) != joins_rings) rules.walls.push_back({x, y});
    }
  }
  return snake::arrange(rules, {{0, 0}});
}

snake::Position open_ground(const snake::Rules& rules) {
  return snake::crowded(rules, rules.width * rules.height * 9 / 10);
}

template <class MakePosition>
void fair(benchmark::State& run, MakePosition make_position) {
  const snake::Rules rules{.width = static_cast<int>(run.range(0)),
                           .height = static_cast<int>(run.range(1)),
                           .time_limit = static_cast<int>(run.range(2))};
  const snake::Position position = make_position(rules);
  Pcg32 rng;
  for ([[maybe_unused]] auto iteration : run) keep(snake::Fair{}(position, rng)->x);
  run.counters["per_cell"] = {
      static_cast<double>(rules.width * rules.height),
      benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

void on_each_board(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgNames({"width", "height", "time_limit"})->MinTime(0.1);
  for (const int limit : {0, 52, 87}) benchmark->Args({39, 19, limit});
  for (const int side : {256, 1024, 4096}) {
    benchmark->Args({side, side, 0})->Args({side, side, std::int64_t{side} * side});
  }
}

BENCHMARK_CAPTURE(fair, open_ground, open_ground)->Apply(on_each_board);
BENCHMARK_CAPTURE(fair, spiral, spiral)->Apply(on_each_board);

}  // namespace
}  // namespace souiller::bench
