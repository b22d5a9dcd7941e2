#include "placement/cases.hpp"

#include <array>
#include <iostream>
#include <optional>
#include <vector>

#include "souiller/error.hpp"
#include "souiller/grid/detail/instruction_set.hpp"
#include "souiller/snake/placement/crowded.hpp"
#include "timing.hpp"

namespace souiller::bench {
namespace {

struct Entrant {
  std::string name;
  MeasurePosition position;
  MeasureGames games;
};

std::vector<Entrant>& entrants() {
  static std::vector<Entrant> all;
  return all;
}

std::string size_of(const snake::Rules& rules) {
  return std::to_string(rules.width) + 'x' + std::to_string(rules.height);
}

struct Example {
  std::uint64_t seed;
  snake::Position position;
};

/// The first `crowded` position whose free cells centre on the middle fifth of the rows. One with
/// them all at the top would flatter a scan. There must be a free cell.
Example typical_crowded(const snake::Rules& rules, int free_count, snake::Crowd crowd) {
  // Without a cycle, a long snake always leaves the ends of its path free, so the search must end.
  constexpr std::uint64_t last_seed = 30;
  constexpr int samples = 101;
  for (std::uint64_t seed = 0;; ++seed) {
    snake::Position position = crowded(rules, free_count, crowd, seed);
    std::int64_t rows = 0;
    for (std::int64_t i = 0; i < samples; ++i)
      rows += position.nth_free(free_count * i / samples).y;
    if (rows * 5 / samples / rules.height == 2 || seed == last_seed)
      return {seed, std::move(position)};
  }
}

/// The largest positions are slow to build, so all strategies measure one before the next is made.
const Example& example_for(const std::string& name, const snake::Rules& rules, int free_count,
                           snake::Crowd crowd) {
  static std::string latest_name;
  static std::optional<Example> latest;
  if (name != latest_name) latest = typical_crowded(rules, free_count, crowd);
  latest_name = name;
  return *latest;
}

template <class Measure>
void register_case(const std::string& name, Measure measure) {
  benchmark::RegisterBenchmark(name.c_str(), measure)->Iterations(1)->UseManualTime();
}

void register_positions(const snake::Rules& rules, snake::Crowd crowd) {
  const int cells = rules.width * rules.height;
  const auto fills = std::to_array<std::pair<const char*, int>>({{"0%", cells - 1},
                                                                 {"50%", cells / 2},
                                                                 {"90%", cells / 10},
                                                                 {"99%", cells / 100},
                                                                 {"last", 1}});
  for (const auto& fill : fills) {
    const std::string name =
        size_of(rules) + '/' + std::string(to_string(crowd)) + '/' + fill.first;
    for (const Entrant& entrant : entrants()) {
      register_case("place/" + entrant.name + '/' + name, [=](benchmark::State& run) {
        run.counters["free_count"] = fill.second;
        const Example& example = example_for(name, rules, fill.second, crowd);
        run.counters["seed"] = static_cast<double>(example.seed);
        entrant.position(run, example.position);
      });
    }
  }
}

void register_all() {
  for (const Cell size :
       {Cell{12, 12}, {39, 19}, {32, 32}, {256, 256}, {1024, 1024}, {4096, 4096}}) {
    snake::Rules rules{.width = size.x, .height = size.y};
    register_positions(rules, snake::Crowd::scattered);
    register_positions(rules, snake::Crowd::snake);
    if (size.x * size.y > 32 * 32) continue;
    rules.wrap = size.x * size.y % 2 != 0;  // Otherwise no cycle fills such a board.
    for (const Entrant& entrant : entrants()) {
      register_case("game/" + entrant.name + '/' + size_of(rules),
                    [=](benchmark::State& run) { entrant.games(run, rules); });
    }
  }
}

}  // namespace

void add_cases(const std::string& strategy, MeasurePosition position, MeasureGames games) {
  entrants().push_back({strategy, position, games});
}

}  // namespace souiller::bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  constexpr std::string_view flag = "--instructions=";
  if (argc == 2 && std::string_view{argv[1]}.starts_with(flag)) {
    const auto error = souiller::detail::error_of([&] {
      force_instruction_set(souiller::detail::instruction_set_named(argv[1] + flag.size()));
    });
    if (error) {
      std::cerr << error->what() << '\n';
      return 2;
    }
  } else if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
    return 1;
  }
  benchmark::AddCustomContext("instructions",
                              std::string(to_string(souiller::detail::instruction_set())));
  souiller::bench::register_all();
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return 0;
}
