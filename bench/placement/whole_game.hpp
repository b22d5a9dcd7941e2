// Whole games to a full board, in which a strategy also pays for its upkeep and its copies.
#pragma once

#include <algorithm>
#include <vector>

#include "placement/cases.hpp"
#include "placement/deadline.hpp"
#include "snake/ask_timing.hpp"
#include "souiller/snake/pilots/pilot.hpp"
#include "souiller/snake/rules/start.hpp"

namespace souiller::bench {

inline constexpr std::chrono::milliseconds game_cap{5000};

/// A game as one value, with the strategy's records beside the state.
template <class Strategy>
struct GameWith {
  explicit GameWith(const snake::Rules& rules)
      : state(snake::start(rules, 0, snake::Manual{})), strategy(strategy_for<Strategy>(state)) {}

  /// With a `watch`, it returns the time spent on placing food.
  double tick(const snake::Pilot& pilot, DeadlineRng& rng, timing::Stopwatch* watch = nullptr) {
    double stall = 0;
    if (!state.food()) {
      if (watch != nullptr) watch->lap();
      const std::optional<Cell> cell = strategy(state.position(), rng);
      if (watch != nullptr) stall = watch->lap();
      state = snake::place_food(std::move(state), cell);
      rng.check();
    }
    [[maybe_unused]] const Cell tail = state.tail();
    snake::advance(state, pilot(state));
    if constexpr (requires { strategy.track(tail, state); }) strategy.track(tail, state);
    return stall;
  }

  snake::State state;
  Strategy strategy;
};

/// With `pure`, each tick works on a copy of the game, as `step` does.
template <class Strategy>
double time_game(const snake::Rules& rules, bool pure) {
  const snake::Pilot pilot = snake::pilot_named("cycle", rules);
  DeadlineRng rng{game_cap};
  GameWith<Strategy> game{rules};
  timing::Stopwatch watch;
  while (game.state.status() == snake::Status::playing) {
    if (pure) game = GameWith<Strategy>{game};
    game.tick(pilot, rng);
  }
  return watch.lap();
}

struct PlacingTimes {
  double total = 0;
  double worst = 0;
  std::int64_t ticks = 0;
};

/// A play of its own, since timing each ask slows the game.
template <class Strategy>
PlacingTimes time_placing(const snake::Rules& rules) {
  const snake::Pilot pilot = snake::pilot_named("cycle", rules);
  DeadlineRng rng{game_cap};
  GameWith<Strategy> game{rules};
  PlacingTimes times;
  timing::Stopwatch watch;
  while (game.state.status() == snake::Status::playing) {
    const double stall = game.tick(pilot, rng, &watch);
    times.total += stall;
    times.worst = std::max(times.worst, stall);
  }
  times.ticks = game.state.tick();
  return times;
}

/// The best of three plays of the same game.
template <class Strategy>
void measure_games(benchmark::State& run, const snake::Rules& rules) {
  const auto keep_least = [&](const char* name, double value) {
    double& least = run.counters.try_emplace(name, value).first->second.value;
    least = std::min(least, value);
  };
  for ([[maybe_unused]] auto iteration : run) {
    try {
      for (int round = 0; round < 3; ++round) {
        const PlacingTimes placing = time_placing<Strategy>(rules);
        keep_least("ticks", static_cast<double>(placing.ticks));
        keep_least("placing_ns", placing.total);
        keep_least("worst_ns", placing.worst);
        keep_least("advance_ns", time_game<Strategy>(rules, false));
        keep_least("step_ns", time_game<Strategy>(rules, true));
      }
      run.SetIterationTime(run.counters["advance_ns"] * 1e-9);
    } catch (const OverTheCap&) {
      run.SetLabel("over the cap");
    }
  }
}

}  // namespace souiller::bench
