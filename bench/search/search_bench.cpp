// What a search or a rollback asks of a state, on 39 x 19 in the middle of a game.
#include <vector>

#include <benchmark/benchmark.h>

#include "allocations.hpp"
#include "probe.hpp"
#include "souiller/engine/history.hpp"
#include "souiller/snake/pilots/pilot.hpp"
#include "souiller/snake/rules/start.hpp"
#include "timing.hpp"

namespace souiller::bench {
namespace {

using snake::State;

/// A position, its copy, and the free cell that is joined to the most others.
struct MidGame {
  State state;
  State twin;
  Cell open;
};

/// `survivor` at skill 3, after 30 to 60 meals: about as many cells of body, and as many droppings.
const std::vector<MidGame>& mid_games() {
  static const std::vector<MidGame> games = [] {
    std::vector<MidGame> all;
    for (std::uint64_t seed = 0; all.size() < 64; ++seed) {
      State state = snake::start(snake::souiller_rules(3), seed, snake::Fair{});
      const snake::Pilot pilot = snake::pilot_named("survivor", state.rules());
      while (!state.over() && state.meals() <= 60) {
        advance(state, pilot(state));
        if (state.meals() < 30 || state.tick() % 50 != 0) continue;
        Cell open = state.nth_free(0);
        for (int n = 0; n < state.free_count(); n += 20) {
          if (reachable(state, state.nth_free(n)) > reachable(state, open))
            open = state.nth_free(n);
        }
        all.push_back({state, state, open});
      }
    }
    return all;
  }();
  return games;
}

/// Each round times the probe, and then the query on every position in turn.
template <class Query>
void query(benchmark::State& run, Query ask) {
  constexpr int repeats = 20;
  const std::vector<MidGame>& games = mid_games();
  const auto calls = static_cast<double>(repeats * games.size());
  const auto ask_all = [&] {
    for (int repeat = 0; repeat < repeats; ++repeat) {
      for (const MidGame& game : games) keep(ask(game));
    }
  };
  std::vector<double> times;
  std::vector<double> probes;
  for ([[maybe_unused]] auto iteration : run) {
    const double probe = probe_nanoseconds();
    times.push_back(nanoseconds_of(ask_all) / calls);
    probes.push_back(times.back() / probe);
  }
  run.counters["ns"] = median(times);
  run.counters["probes"] = median(probes);
  run.counters["allocations"] = static_cast<double>(allocations_of(ask_all).count) / calls;
}

/// A snake that goes round its board for so many turns, and never eats.
engine::History<State> history_after(int turns) {
  engine::History history{snake::start(
      {.width = 39, .height = 19, .wrap = true, .start_length = 30}, 1, snake::Manual{})};
  for (int turn = 0; turn < turns; ++turn) history.play(snake::Input::none);
  return history;
}

/// The mean of amending eight turns back, with one turn played between two. Only amends are timed.
double amend_nanoseconds(engine::History<State>& history) {
  constexpr int turns = 32;
  constexpr int amends = 20;
  double total = 0;
  for (int turn = 0; turn < turns; ++turn) {
    history.play(snake::Input::none);
    total += nanoseconds_of([&] {
      for (int count = 0; count < amends; ++count) {
        history.amend(history.turns_played() - 8,
                      count % 2 == 0 ? snake::Input::right : snake::Input::none);
      }
    });
  }
  history.go_to(history.turns_played() - turns);
  return total / (turns * amends);
}

void amend(benchmark::State& run) {
  engine::History<State> short_history = history_after(1'000);
  engine::History<State> long_history = history_after(1'000'000);
  std::vector<double> times;
  std::vector<double> ratios;
  for ([[maybe_unused]] auto iteration : run) {
    const double after_a_thousand = amend_nanoseconds(short_history);
    times.push_back(amend_nanoseconds(long_history));
    ratios.push_back(times.back() / after_a_thousand);
  }
  run.counters["ns"] = median(times);
  run.counters["x_thousand"] = median(ratios);
}

BENCHMARK_CAPTURE(query, key, [](const MidGame& game) {
  return game.state.key();
})->Iterations(301);
BENCHMARK_CAPTURE(query, equal, [](const MidGame& game) {
  return game.state == game.twin;
})->Iterations(301);
BENCHMARK_CAPTURE(query, checksum, [](const MidGame& game) {
  return game.state.checksum();
})->Iterations(301);
BENCHMARK_CAPTURE(query, reachable, [](const MidGame& game) {
  return reachable(game.state, game.open);
})->Iterations(301);
BENCHMARK(amend)->Iterations(301);

}  // namespace
}  // namespace souiller::bench
