// What one ask for food costs on one position.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "allocations.hpp"
#include "placement/cases.hpp"
#include "placement/deadline.hpp"
#include "snake/ask_timing.hpp"
#include "souiller/snake/rules/state.hpp"
#include "timing.hpp"

namespace souiller::bench {

/// A case is over the cap if this many meals take longer than this.
inline constexpr int trial_meals = 20;
inline constexpr std::chrono::milliseconds position_cap{2500};

/// The time for each later phase, in nanoseconds.
inline constexpr double phase_budget = 30e6;

/// A first run that can be broken off, and that warms the caches. It returns the mean time of an
/// ask, roughly.
template <class Strategy>
double run_trial(benchmark::State& run, const Strategy& strategy, const snake::Position& position) {
  DeadlineRng rng{position_cap};
  std::int64_t asks = 0;
  int meals = 0;
  double spent = 0;
  timing::Stopwatch watch;
  while (meals < trial_meals || spent < phase_budget) {
    std::optional<Cell> cell;
    while (!cell) {
      cell = strategy(position, rng);
      if (++asks % 1024 == 0) rng.check();
    }
    if (!position.is_free(*cell)) run.SkipWithError("the strategy chose a cell that is not free");
    spent += watch.lap();
    if (++meals <= trial_meals) rng.check();
  }
  run.counters["ticks_until_food"] = static_cast<double>(asks) / meals;
  return spent / static_cast<double>(asks);
}

template <class Strategy>
void ask(const Strategy& strategy, const snake::Position& position, Pcg32& rng) {
  const std::optional<Cell> cell = strategy(position, rng);
  if (cell) keep(cell->x + cell->y);
}

/// The mean, from rounds that take turns with the probe.
template <class Strategy>
void measure_mean(benchmark::State& run, const Strategy& strategy, const snake::Position& position,
                  double rough_time) {
  const int batch = static_cast<int>(phase_budget / 30 / rough_time) + 1;
  Pcg32 rng;
  double spent = 0;
  std::vector<double> probes;
  while (std::ssize(probes) < trial_meals || spent < phase_budget) {
    probes.push_back(probe_nanoseconds());
    timing::Stopwatch watch;
    for (int i = 0; i < batch; ++i) ask(strategy, position, rng);
    spent += watch.lap();
  }
  const double samples = static_cast<double>(probes.size()) * batch;
  run.counters["samples"] = samples;
  run.counters["mean_ns"] = spent / samples;
  run.counters["probe_ns"] = median(probes);
  run.counters["probes"] = spent / samples / median(probes);
  run.SetIterationTime(spent / samples * 1e-9);
}

template <class Strategy>
void measure_stalls(benchmark::State& run, const Strategy& strategy,
                    const snake::Position& position, double rough_time) {
  const timing::Stalls stalls =
      timing::time_stalls(Pcg32{}, rough_time, 3 * phase_budget, trial_meals,
                          [&](Pcg32& rng) { ask(strategy, position, rng); });
  // The percentile needs ten asks above it.
  const std::size_t above = stalls.times_ns.size() / 100;
  if (above >= 10) run.counters["p99_ns"] = stalls.times_ns[above];
  // The mean comes from other asks, and so could be above them all.
  run.counters["worst_ns"] = std::max(stalls.worst_ns, run.counters["mean_ns"].value);
}

template <class Strategy>
void measure_memory(benchmark::State& run, const Strategy& strategy,
                    const snake::Position& position) {
  std::optional<Strategy> records;
  Pcg32 rng;
  const auto bytes_of = [](auto work) { return static_cast<double>(allocations_of(work).bytes); };
  run.counters["state_bytes"] = static_cast<double>(sizeof(snake::State) + bytes_of_copy(position));
  run.counters["kept_bytes"] = bytes_of([&] { keep(&records.emplace(strategy)); });
  run.counters["scratch_bytes"] = bytes_of([&] { ask(strategy, position, rng); });
}

template <class Strategy>
void measure_position(benchmark::State& run, const snake::Position& position) {
  const auto strategy = strategy_for<Strategy>(position);
  for ([[maybe_unused]] auto iteration : run) {
    try {
      const double rough_time = run_trial(run, strategy, position);
      measure_mean(run, strategy, position, rough_time);
      measure_stalls(run, strategy, position, rough_time);
      measure_memory(run, strategy, position);
    } catch (const OverTheCap&) {
      run.SetLabel("over the cap");
    }
  }
}

}  // namespace souiller::bench
