// Whole games to a full board, in which a strategy also pays for its upkeep and its copies.
#pragma once

#include <algorithm>
#include <vector>

#include "placement/cases.hpp"
#include "placement/deadline.hpp"
#include "souiller/snake/pilot.hpp"
#include "souiller/snake/start.hpp"
#include "timing.hpp"

namespace souiller::bench {

inline constexpr std::chrono::milliseconds game_cap{5000};

/// A game as one value, with the strategy's records beside the state.
template <class Strategy>
struct GameWith {
  explicit GameWith(const snake::Rules& rules)
      : state(snake::start(rules, 0, snake::Manual{})), strategy(strategy_for<Strategy>(state)) {}

  /// Returns the time spent on placing food.
  double tick(const snake::Pilot& pilot, DeadlineRng& rng) {
    double stall = 0;
    if (!state.food()) {
      std::optional<Cell> cell;
      stall = nanoseconds_of([&] { cell = strategy(state.position(), rng); });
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

struct GameTimes {
  double whole = 0;
  double placing = 0;
  double worst_stall = 0;
  std::int64_t ticks = 0;
};

/// With `pure`, each tick works on a copy of the game, as `step` does.
template <class Strategy>
GameTimes time_game(const snake::Rules& rules, bool pure) {
  const snake::Pilot pilot = snake::pilot_named("cycle", rules);
  DeadlineRng rng{game_cap};
  GameWith<Strategy> game{rules};
  GameTimes times;
  times.whole = nanoseconds_of([&] {
    while (game.state.status() == snake::Status::playing) {
      if (pure) game = GameWith<Strategy>{game};
      const double stall = game.tick(pilot, rng);
      times.placing += stall;
      times.worst_stall = std::max(times.worst_stall, stall);
    }
  });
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
        const GameTimes in_place = time_game<Strategy>(rules, false);
        keep_least("ticks", static_cast<double>(in_place.ticks));
        keep_least("advance_ns", in_place.whole);
        keep_least("placing_ns", in_place.placing);
        keep_least("worst_ns", in_place.worst_stall);
        keep_least("step_ns", time_game<Strategy>(rules, true).whole);
      }
      run.SetIterationTime(run.counters["advance_ns"] * 1e-9);
    } catch (const OverTheCap&) {
      run.SetLabel("over the cap");
    }
  }
}

}  // namespace souiller::bench
