// Whole games by the built-in pilots. An iteration is a game, and its number is the seed.
#include <array>
#include <cstdint>
#include <map>
#include <utility>

#include <benchmark/benchmark.h>

#include "souiller/snake/pilots/pilot.hpp"
#include "souiller/snake/placement/detail/quality.hpp"
#include "souiller/snake/rules/start.hpp"
#include "timing.hpp"

namespace souiller::bench {
namespace {

using snake::Position;

/// Why food can't be had, wherever the body may go. The first that applies counts.
enum class Flaw : std::uint8_t { none, sealed_off, too_far, dead_end };

/// For a position whose food has just been placed.
Flaw flaw_of_food(const Position& position) {
  const auto quality = snake::detail::quality_of(position, std::array{position.food().value()});
  if (quality.sealed_off > 0) return Flaw::sealed_off;
  if (quality.too_far > 0) return Flaw::too_far;
  return quality.dead_end > 0 ? Flaw::dead_end : Flaw::none;
}

benchmark::Counter mean(double sum) { return {sum, benchmark::Counter::kAvgIterations}; }

void fill_30x30(benchmark::State& run, const char* pilot) {
  std::uint64_t seed = 0;
  double wins = 0;
  double ticks = 0;
  for ([[maybe_unused]] auto game : run) {
    const snake::State end =
        snake::play(snake::start({.width = 30, .height = 30, .start_length = 1}, seed++), pilot);
    wins += end.status() == snake::Status::won ? 1 : 0;
    ticks += static_cast<double>(end.tick());
  }
  run.counters["wins"] = wins;
  run.counters["ticks"] = mean(ticks);
}

/// The positions in which a game's last two foods were placed.
struct LastFoods {
  Position last;
  Position last_but_one;

  /// A snake that has eaten in a dead end dies there, wherever the next food is.
  [[nodiscard]] Flaw fatal_flaw() const {
    return flaw_of_food(last_but_one) == Flaw::dead_end ? Flaw::dead_end : flaw_of_food(last);
  }
};

void souiller_games(benchmark::State& run, const char* pilot, const char* placement) {
  const snake::Rules rules = snake::souiller_rules(static_cast<int>(run.range(0)));
  std::uint64_t seed = 0;
  double score = 0;
  double full = 0;
  double ticks = 0;
  double nanoseconds = 0;
  std::map<Flaw, double> endings;
  for ([[maybe_unused]] auto game : run) {
    snake::State state = snake::start(rules, seed, snake::Placement::named(placement));
    const snake::Pilot player = snake::pilot_named(pilot, rules, seed);
    LastFoods foods{state.position(), state.position()};
    nanoseconds += nanoseconds_of([&] {
      while (state.status() == snake::Status::playing) {  // The timer ends every game.
        snake::advance(state, player(state));
        if (!state.events().ate || !state.food()) continue;
        foods.last_but_one = std::exchange(foods.last, state.position());
      }
    });
    ++endings[foods.fatal_flaw()];
    score += static_cast<double>(state.score());
    full += 100 - 100.0 * state.free_count() / (rules.width * rules.height);
    ticks += static_cast<double>(state.tick());
    ++seed;
  }
  run.counters["score"] = mean(score);
  run.counters["percent_full"] = mean(full);
  run.counters["us_per_tick"] = nanoseconds / ticks / 1000;
  run.counters["sealed_off"] = endings[Flaw::sealed_off];
  run.counters["dead_end"] = endings[Flaw::dead_end];
  run.counters["too_far"] = endings[Flaw::too_far];
}

void hundred_games(benchmark::internal::Benchmark* benchmark) {
  benchmark->Iterations(100)->Unit(benchmark::kMillisecond);
}

void at_each_skill(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgName("skill")->DenseRange(1, 3)->Iterations(50)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(fill_30x30, cycle, "cycle")->Apply(hundred_games);
BENCHMARK_CAPTURE(fill_30x30, shortcut, "shortcut")->Apply(hundred_games);
BENCHMARK_CAPTURE(souiller_games, random_uniform, "random", "uniform")->Apply(at_each_skill);
BENCHMARK_CAPTURE(souiller_games, random_fair, "random", "fair")->Apply(at_each_skill);
BENCHMARK_CAPTURE(souiller_games, greedy_uniform, "greedy", "uniform")->Apply(at_each_skill);
BENCHMARK_CAPTURE(souiller_games, greedy_fair, "greedy", "fair")->Apply(at_each_skill);
BENCHMARK_CAPTURE(souiller_games, survivor_uniform, "survivor", "uniform")->Apply(at_each_skill);
BENCHMARK_CAPTURE(souiller_games, survivor_fair, "survivor", "fair")->Apply(at_each_skill);

}  // namespace
}  // namespace souiller::bench
