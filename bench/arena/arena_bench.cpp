// The arena's turn, territory and search, on 11 x 11 with four snakes.
#include <array>
#include <vector>

#include <benchmark/benchmark.h>

#include "allocations.hpp"
#include "portable.hpp"
#include "probe.hpp"
#include "souiller/arena/pilots/pilot.hpp"
#include "souiller/arena/rules/start.hpp"
#include "souiller/arena/rules/territory.hpp"
#include "timing.hpp"

namespace souiller::bench {
namespace {

using arena::Input;
using arena::Moves;

/// For each set of safe inputs, twelve inputs among which each safe one is as frequent as another.
/// So one draw among twelve is a uniform choice, with no branch.
constexpr auto choices = [] {
  std::array<std::array<Input, 12>, 16> table{};
  for (unsigned safe = 1; safe < table.size(); ++safe) {
    for (unsigned way = 0, place = 0; place < 12; way = (way + 1) % 4) {
      if ((safe >> way & 1U) != 0) table[safe][place++] = static_cast<Input>(way);
    }
  }
  return table;
}();

Moves random_safe_moves(const arena::State& state, Pcg32& rng) {
  Moves moves;
  for (int snake = 0; snake < state.snake_count(); ++snake) {
    moves[snake] = choices[state.safe_inputs(snake)][uniform_below(rng, 12U)];
  }
  return moves;
}

double bytes_of(const arena::State& state) {
  return static_cast<double>(sizeof state + bytes_of_copy(state));
}

/// Each round times the probe, and then `work`, which returns the turns or calls that it made.
template <class Work>
void time_turns(benchmark::State& run, Work work) {
  std::vector<double> times;
  std::vector<double> probes;
  double turns = 0;
  for ([[maybe_unused]] auto iteration : run) {
    const double unit = probe_nanoseconds();
    const double nanoseconds = nanoseconds_of([&] { turns = static_cast<double>(work()); });
    times.push_back(nanoseconds / turns);
    probes.push_back(times.back() / unit);
  }
  run.counters["ns"] = median(times);
  run.counters["probes"] = median(probes);
  const auto allocations = allocations_of([&] { turns = static_cast<double>(work()); });
  run.counters["allocations"] = static_cast<double>(allocations.count) / turns;
}

/// 2,000 positions with all four alive, from games of this pilot, each with the moves played there.
std::vector<std::pair<arena::State, Moves>> turns_of(const char* pilot_name,
                                                     const char* ruleset = "standard") {
  const arena::Pilot pilot = arena::pilot_named(pilot_name);
  std::vector<std::pair<arena::State, Moves>> recorded;
  for (std::uint64_t seed = 0; recorded.size() < 2000; ++seed) {
    arena::State state = arena::start(arena::battlesnake_rules(ruleset), seed);
    while (state.alive_count() == 4 && recorded.size() < 2000) {
      const Moves moves{pilot(state, 0), pilot(state, 1), pilot(state, 2), pilot(state, 3)};
      recorded.emplace_back(arena::resume(state.position(), 0, arena::Manual{}), moves);
      advance(state, moves);
    }
  }
  return recorded;
}

void copy_and_step(benchmark::State& run, const char* pilot_name) {
  const auto recorded = turns_of(pilot_name);
  arena::State next = recorded.front().first;
  time_turns(run, [&] {
    for (const auto& [state, moves] : recorded) {
      next = state;
      advance(next, moves);
      keep(next.over());
    }
    return recorded.size();
  });
  run.counters["state_bytes"] = bytes_of(next);
}

/// Whole games, their `start` included, with uniform moves among the safe ones. No game repeats.
void playout(benchmark::State& run, const char* ruleset) {
  const arena::Rules rules = arena::battlesnake_rules(ruleset);
  Pcg32 rng;
  std::uint64_t seed = 0;
  time_turns(run, [&] {
    std::int64_t turns = 0;
    while (turns < 10'000) {
      arena::State state = arena::start(rules, seed++);
      while (!state.over()) advance(state, random_safe_moves(state, rng));
      turns += state.turn();
    }
    return turns;
  });
  run.counters["state_bytes"] = bytes_of(arena::start(rules, 0));
}

void territory_sizes(benchmark::State& run, const char* pilot_name, const char* ruleset) {
  const auto recorded = turns_of(pilot_name, ruleset);
  time_turns(run, [&] {
    for (const auto& turn : recorded) keep(arena::territory_sizes(turn.first)[0]);
    return recorded.size();
  });
}

/// Searches of 5,000 nodes, from every 50th position.
void search_node(benchmark::State& run, const char* pilot_name, const char* ruleset) {
  const auto recorded = turns_of(pilot_name, ruleset);
  time_turns(run, [&] {
    std::int64_t nodes = 0;
    for (std::size_t turn = 0; turn < recorded.size(); turn += 50) {
      nodes += arena::analyse(recorded[turn].first, 0, {.nodes = 5000}).nodes;
    }
    return nodes;
  });
}

void portable(benchmark::State& run, decltype(search_node)* work) {
  with_portable_instructions([&] { work(run, "territory", "standard"); });
}

/// The yardstick of the benchmarks in Python.
void probe(benchmark::State& run) {
  std::vector<double> times;
  for ([[maybe_unused]] auto iteration : run) times.push_back(probe_nanoseconds());
  run.counters["ns"] = median(times);
}

BENCHMARK(probe)->Iterations(501);
BENCHMARK_CAPTURE(copy_and_step, random, "random")->Iterations(1001);
BENCHMARK_CAPTURE(copy_and_step, greedy, "greedy")->Iterations(1001);
BENCHMARK_CAPTURE(playout, standard, "standard")->Iterations(501);
BENCHMARK_CAPTURE(playout, royale, "royale")->Iterations(501);
BENCHMARK_CAPTURE(territory_sizes, greedy, "greedy", "standard")->Iterations(1001);
BENCHMARK_CAPTURE(territory_sizes, territory, "territory", "standard")->Iterations(1001);
BENCHMARK_CAPTURE(territory_sizes, royale, "territory", "royale")->Iterations(1001);
BENCHMARK_CAPTURE(territory_sizes, wrapped, "territory", "wrapped")->Iterations(301);
BENCHMARK_CAPTURE(search_node, greedy, "greedy", "standard")->Iterations(21);
BENCHMARK_CAPTURE(search_node, territory, "territory", "standard")->Iterations(21);
BENCHMARK_CAPTURE(search_node, royale, "territory", "royale")->Iterations(21);
BENCHMARK_CAPTURE(search_node, wrapped, "territory", "wrapped")->Iterations(11);
BENCHMARK_CAPTURE(portable, territory_sizes, territory_sizes)->Iterations(1001);
BENCHMARK_CAPTURE(portable, search_node, search_node)->Iterations(21);

}  // namespace
}  // namespace souiller::bench
