// What one ask for food costs on one position.
#pragma once

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

#include "allocations.hpp"
#include "placement/cases.hpp"
#include "placement/deadline.hpp"
#include "souiller/snake/state.hpp"
#include "timing.hpp"

namespace souiller::bench {

/// A case is over the cap if this many meals take longer than this.
inline constexpr int trial_meals = 20;
inline constexpr std::chrono::milliseconds position_cap{2500};

/// The time for each later phase, in nanoseconds.
inline constexpr double phase_budget = 30e6;

/// From this many nanoseconds the clock hardly counts, and single asks give the mean as well.
inline constexpr double slow_ask = 10e3;

/// A first run that can be broken off, and that warms the caches. It returns the mean time of an
/// ask, roughly.
template <class Strategy>
double run_trial(benchmark::State& run, const Strategy& strategy, const snake::Position& position) {
  DeadlineRng rng{position_cap};
  std::int64_t asks = 0;
  int meals = 0;
  double spent = 0;
  while (meals < trial_meals || spent < phase_budget) {
    spent += nanoseconds_of([&] {
      std::optional<Cell> cell;
      while (!cell) {
        cell = strategy(position, rng);
        if (++asks % 1024 == 0) rng.check();
      }
      if (!position.is_free(*cell)) run.SkipWithError("the strategy chose a cell that is not free");
    });
    if (++meals <= trial_meals) rng.check();
  }
  run.counters["ticks_until_food"] = static_cast<double>(asks) / meals;
  return spent / static_cast<double>(asks);
}

/// Times `count` asks in a row.
template <class Strategy>
double time_asks(const Strategy& strategy, const snake::Position& position, Pcg32& rng, int count) {
  return nanoseconds_of([&] {
    for (int i = 0; i < count; ++i) {
      const std::optional<Cell> cell = strategy(position, rng);
      if (cell) keep(cell->x + cell->y);
    }
  });
}

inline void report_mean(benchmark::State& run, double ask, double probe, std::size_t samples) {
  run.counters["samples"] = static_cast<double>(samples);
  run.counters["mean_ns"] = ask;
  run.counters["probe_ns"] = probe;
  run.counters["probes"] = ask / probe;
  run.SetIterationTime(ask * 1e-9);
}

/// The mean, from rounds that take turns with the probe.
template <class Strategy>
void measure_mean(benchmark::State& run, const Strategy& strategy, const snake::Position& position,
                  double rough_time) {
  const int batch = static_cast<int>(phase_budget / 30 / rough_time) + 1;
  Pcg32 rng;
  double ask_time = 0;
  double probe_time = 0;
  int rounds = 0;
  for (; rounds < trial_meals || ask_time * batch < phase_budget; ++rounds) {
    probe_time += probe_nanoseconds();
    ask_time += time_asks(strategy, position, rng, batch) / batch;
  }
  report_mean(run, ask_time / rounds, probe_time / rounds,
              static_cast<std::size_t>(rounds) * static_cast<std::size_t>(batch));
}

/// Single asks, less the cost of the clock. Quick ones are played twice and the better time counts,
/// so that a stall is the strategy's and not the operating system's.
template <class Strategy>
void measure_stalls(benchmark::State& run, const Strategy& strategy,
                    const snake::Position& position, double rough_time) {
  const auto count = static_cast<std::size_t>(
      std::clamp(phase_budget / rough_time, double{trial_meals}, 50'000.0));
  std::vector<double> times(count, 1e30);
  for (int pass = 0; pass < (rough_time < 1e6 ? 2 : 1); ++pass) {
    Pcg32 rng;
    for (double& time : times) time = std::min(time, time_asks(strategy, position, rng, 1));
  }
  std::vector<double> clock_times(1000);
  for (double& time : clock_times) time = nanoseconds_of([] {});
  const double clock_time = quantile(clock_times, 0);
  run.counters["p99_ns"] = quantile(times, 0.99) - clock_time;
  run.counters["worst_ns"] = quantile(times, 1) - clock_time;
  if (rough_time < slow_ask) return;
  const double mean = std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(count);
  report_mean(run, mean - clock_time, probe_nanoseconds(), count);
}

template <class Strategy>
void measure_memory(benchmark::State& run, const Strategy& strategy,
                    const snake::Position& position) {
  std::optional<Strategy> records;
  Pcg32 rng;
  const auto bytes_of = [](auto work) { return static_cast<double>(allocations_of(work).bytes); };
  run.counters["state_bytes"] = static_cast<double>(sizeof(snake::State) + bytes_of_copy(position));
  run.counters["kept_bytes"] = bytes_of([&] { keep(&records.emplace(strategy)); });
  run.counters["scratch_bytes"] = bytes_of([&] { time_asks(strategy, position, rng, 1); });
}

template <class Strategy>
void measure_position(benchmark::State& run, const snake::Position& position) {
  const auto strategy = strategy_for<Strategy>(position);
  for ([[maybe_unused]] auto iteration : run) {
    try {
      const double rough_time = run_trial(run, strategy, position);
      if (rough_time < slow_ask) measure_mean(run, strategy, position, rough_time);
      measure_stalls(run, strategy, position, rough_time);
      measure_memory(run, strategy, position);
    } catch (const OverTheCap&) {
      run.SetLabel("over the cap");
    }
  }
}

}  // namespace souiller::bench
