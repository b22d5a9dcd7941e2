// The cost of a tick, beside a textbook snake's. Each contestant replays the inputs of games that a
// pilot has played beforehand, so no time goes into choosing moves.
#include <array>
#include <functional>
#include <vector>

#include <benchmark/benchmark.h>

#include "allocations.hpp"
#include "souiller/snake/formats/replay.hpp"
#include "souiller/snake/pilots/pilot.hpp"
#include "souiller/snake/placement/crowded.hpp"
#include "souiller/snake/rules/start.hpp"
#include "tick/textbook_snake.hpp"
#include "timing.hpp"

namespace souiller::bench {
namespace {

using snake::Input;
using snake::Rules;
using snake::State;

constexpr std::int64_t ticks_per_round = 100'000;

struct Recording {
  State first;
  std::vector<Input> inputs;
  int meals = 0;
};

using Recordings = std::vector<Recording>;

/// As many games as make up one round.
Recordings record(const std::function<State(std::uint64_t seed)>& start, std::string_view name) {
  Recordings games;
  for (std::int64_t ticks_left = ticks_per_round; ticks_left > 0;) {
    Recording game{start(games.size()), {}};
    const snake::Pilot pilot = snake::pilot_named(name, game.first.rules());
    const auto recorder = [&](const snake::Position& position) {
      return game.inputs.emplace_back(pilot(position));
    };
    game.meals = snake::play(game.first, recorder, ticks_left).meals();
    ticks_left -= std::ssize(game.inputs);
    games.push_back(std::move(game));
  }
  return games;
}

Recordings greedy_games(const Rules& rules) {
  return record([&](std::uint64_t seed) { return snake::start(rules, seed); }, "greedy");
}

Recordings classic_games(int width, int height) {
  return greedy_games(snake::classic_rules(width, height));
}

Recordings long_snake_games(const Rules& rules) {
  const int free_count = rules.width * rules.height / 10;
  return record(
      [&](std::uint64_t seed) {
        return snake::resume(snake::crowded(rules, free_count, snake::Crowd::snake, seed), seed);
      },
      "cycle");
}

/// The textbook snake's food is that of `rejection`, so its games are recorded with that.
Recordings textbook_games() {
  return record(
      [](std::uint64_t seed) {
        const snake::Position position = snake::arrange(snake::classic_rules(39, 19), {{19, 9}});
        return snake::resume(position, seed, snake::Rejection{});
      },
      "greedy");
}

/// A snake of three cells circles a square of side 8 and never eats, so every branch is predicted.
Recordings circling() {
  const snake::Position position =
      snake::arrange(snake::classic_rules(39, 19), {{15, 5}, {15, 6}, {15, 7}}, {}, Cell{0, 0});
  Recording game{snake::resume(position, 0), {}};
  constexpr std::array clockwise{Input::right, Input::down, Input::left, Input::up};
  for (std::size_t tick = 0; tick < ticks_per_round; ++tick) {
    game.inputs.push_back(clockwise[tick / 7 % 4]);
  }
  return {game};
}

struct Round {
  double nanoseconds = 0;  ///< For one tick.
  double allocations = 0;  ///< For one tick.
};

template <class Snake, class Tick>
[[gnu::noinline]] Round replay(benchmark::State& run, const Recordings& games, Tick tick) {
  std::vector<Snake> snakes;
  snakes.reserve(games.size());
  for (const Recording& game : games) snakes.emplace_back(game.first);

  const std::size_t allocations_before = allocations_so_far().count;
  const double nanoseconds = nanoseconds_of([&] {
    for (std::size_t i = 0; i < games.size(); ++i) {
      Snake& snake = snakes[i];
      for (const Input input : games[i].inputs) tick(snake, input);
    }
  });
  const std::size_t allocations = allocations_so_far().count - allocations_before;

  for (std::size_t i = 0; i < games.size(); ++i) {
    if (snakes[i].meals() != games[i].meals) run.SkipWithError("a replay left its recording");
  }
  return {nanoseconds / ticks_per_round, static_cast<double>(allocations) / ticks_per_round};
}

constexpr auto in_place = [](State& state, Input input) { snake::advance(state, input); };
constexpr auto pure = [](State& state, Input input) { state = snake::step(state, input); };

/// Each round times the textbook snake and `advance` on 39 x 19, and then this case.
template <class Tick>
void tick(benchmark::State& run, Tick our_tick, Recordings (*make_games)(),
          Recordings (*make_baseline_games)() = textbook_games) {
  const Recordings baseline_games = make_baseline_games();
  static const Recordings small_games = classic_games(39, 19);
  const Recordings games = make_games();

  std::vector<double> times;
  std::vector<double> over_baseline;
  std::vector<double> over_small;
  for ([[maybe_unused]] auto iteration : run) {
    const Round baseline = replay<TextbookSnake>(
        run, baseline_games, [](TextbookSnake& snake, Input input) { snake.tick(input); });
    const Round small = replay<State>(run, small_games, in_place);
    const Round ours = replay<State>(run, games, our_tick);
    times.push_back(ours.nanoseconds);
    over_baseline.push_back(ours.nanoseconds / baseline.nanoseconds);
    over_small.push_back(ours.nanoseconds / small.nanoseconds);
    run.counters["allocations"] = ours.allocations;
    run.SetIterationTime(ours.nanoseconds * ticks_per_round * 1e-9);
  }
  run.counters["ns_per_tick"] = median(times);
  run.counters["x_baseline"] = median(over_baseline);
  run.counters["x_small"] = median(over_small);

  run.counters["state_bytes"] =
      static_cast<double>(sizeof(State) + bytes_of_copy(games.front().first));
}

/// Reads and verifies a replay of a million ticks.
void replay_file(benchmark::State& run) {
  const State first = snake::start(snake::classic_rules(50, 50), 1, snake::Fair{});
  std::vector<Input> inputs;
  const snake::Pilot pilot = snake::pilot_named("cycle", first.rules());
  const auto recorder = [&](const snake::Position& position) {
    return inputs.emplace_back(pilot(position));
  };
  run.counters["ticks"] = static_cast<double>(snake::play(first, recorder, 1'000'000).tick());
  const std::string text = to_text(snake::record(first, inputs));
  for ([[maybe_unused]] auto iteration : run) keep(verify(snake::replay_from_text(text)).score());
}

void in_rounds(benchmark::internal::Benchmark* benchmark) {
  benchmark->UseManualTime()->Iterations(301)->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(tick, advance_39x19, in_place, [] {
  return classic_games(39, 19);
})->Apply(in_rounds);
BENCHMARK_CAPTURE(tick, advance_39x19_souiller, in_place, [] {
  return greedy_games(snake::souiller_rules(3));
})->Apply(in_rounds);
BENCHMARK_CAPTURE(tick, advance_39x19_90_percent, in_place, [] {
  return long_snake_games({.width = 39, .height = 19, .wrap = true});
})->Apply(in_rounds);
BENCHMARK_CAPTURE(tick, advance_1024x1024, in_place, [] {
  return classic_games(1024, 1024);
})->Apply(in_rounds);
BENCHMARK_CAPTURE(tick, advance_1024x1024_90_percent, in_place, [] {
  return long_snake_games(snake::classic_rules(1024, 1024));
})->Apply(in_rounds);
BENCHMARK_CAPTURE(tick, step_39x19, pure, [] { return classic_games(39, 19); })->Apply(in_rounds);
BENCHMARK_CAPTURE(tick, advance_circling, in_place, circling, circling)->Apply(in_rounds);
BENCHMARK_CAPTURE(tick, step_circling, pure, circling, circling)->Apply(in_rounds);
BENCHMARK(replay_file)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace souiller::bench
