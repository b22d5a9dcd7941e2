// The tile game's solver and deals. An iteration is a deal.
#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "allocations.hpp"
#include "probe.hpp"
#include "solver/verdicts.hpp"
#include "souiller/tiles/formats/layout_text.hpp"
#include "souiller/tiles/rules/deal.hpp"
#include "souiller/tiles/rules/step.hpp"
#include "souiller/tiles/solver/solver.hpp"

namespace souiller::bench {
namespace {

/// The probe of the machine on which de Bondt's solver was timed.
constexpr double reference_probe_ns = 2.4;

bool wins(tiles::State state, const std::vector<tiles::Move>& moves) {
  for (const tiles::Move move : moves) advance(state, move);
  return state.status() == tiles::Status::won;
}

/// The times of some work, each taken in turn with a probe.
class Times {
 public:
  /// A time that would be the worst yet is taken twice more, lest it be the system's doing.
  template <class Work>
  void add(Work work) {
    double time = nanoseconds_of(work);
    sum_ += time;
    for (int again = 0; again < 2 && time > worst_; ++again) {
      time = std::min(time, nanoseconds_of(work));
    }
    worst_ = std::max(worst_, time);
    if (count_++ % 16 == 0) probes_.push_back(probe_nanoseconds());
  }

  [[nodiscard]] double mean_ms() const { return sum_ / count_ / 1e6; }
  [[nodiscard]] double worst_ms() const { return worst_ / 1e6; }
  [[nodiscard]] double probe_ns() const { return median(probes_); }

  void report(benchmark::State& run) const {
    run.counters["mean_ms"] = mean_ms();
    run.counters["worst_ms"] = worst_ms();
    run.counters["probe_ns"] = probe_ns();
  }

 private:
  double sum_ = 0;
  double worst_ = 0;
  int count_ = 0;
  std::vector<double> probes_;
};

/// Times the solver, checks each win by playing it, and keeps the most memory that it asked for.
struct Solves {
  /// Returns whether the deal can be won.
  bool add(benchmark::State& run, const tiles::State& deal) {
    tiles::Solution solution;
    times.add([&] {
      most_bytes = std::max(most_bytes, allocations_of([&] { solution = solve(deal); }).bytes);
    });
    const bool won = wins(deal, solution.moves);
    if (solution.solvable != (won ? tiles::Solvable::yes : tiles::Solvable::no)) {
      run.SkipWithError("the solver has no verdict, or its moves do not win");
    }
    return won;
  }

  void report(benchmark::State& run) const {
    times.report(run);
    run.counters["heap_bytes"] = static_cast<double>(most_bytes);
  }

  Times times;
  std::size_t most_bytes = 0;
};

void verdicts(benchmark::State& run, const std::string& name, std::optional<double> de_bondt_ms) {
  const std::vector<Verdict> all = read_verdicts(name);
  if (all.empty()) return run.SkipWithError("this needs the corpus: set SOUILLER_CORPUS");
  Solves solves;
  std::size_t next = 0;
  for ([[maybe_unused]] auto iteration : run) {
    const auto& [deal, solvable] = all.at(next++);
    if (solves.add(run, deal) != solvable) run.SkipWithError("the verdicts differ");
  }
  solves.report(run);
  if (de_bondt_ms) {
    const double scaled_ms = *de_bondt_ms * solves.times.probe_ns() / reference_probe_ns;
    run.counters["times_de_bondt"] = scaled_ms / solves.times.mean_ms();
  }
}

/// Plain shuffles, from generators seeded 0, 1, 2...
void shuffles(benchmark::State& run, const tiles::Layout& layout) {
  Solves solves;
  std::uint64_t seed = 0;
  double lost = 0;
  for ([[maybe_unused]] auto iteration : run) {
    Pcg32 rng{seed++};
    lost += solves.add(run, deal(layout, rng, /*solvable=*/false)) ? 0 : 1;
  }
  solves.report(run);
  const double share = lost / static_cast<double>(seed);
  run.counters["unwinnable_%"] = 100 * share;
  run.counters["error_%"] = 100 * std::sqrt(share * (1 - share) / static_cast<double>(seed));
}

/// Times the deal of each board, then has the solver win it.
void boards(benchmark::State& run, const tiles::Layout& layout) {
  Times times;
  int number = 0;
  double won = 0;
  for ([[maybe_unused]] auto iteration : run) {
    std::optional<tiles::State> board;
    times.add([&] { board = deal(layout, number); });
    won += wins(*board, solve(*board).moves) ? 1 : 0;
    ++number;
  }
  times.report(run);
  run.counters["won"] = won;
}

template <class... Arguments>
void add(const std::string& name, int deals, Arguments... arguments) {
  benchmark::RegisterBenchmark(name.c_str(), arguments...)
      ->Iterations(deals)
      ->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool registered = [] {
  add("verdicts/turtle", 400, verdicts, "turtle", 5.5);
  add("verdicts/bridge", 400, verdicts, "bridge", 28);
  add("verdicts/ox", 400, verdicts, "ox", 34);
  add("verdicts/turtle_slowest", 20, verdicts, "turtle_slowest", std::nullopt);
  for (const tiles::Layout& layout : tiles::layouts()) {
    add("shuffles/" + layout.name(), layout.name() == "turtle" ? 100'000 : 5'000, shuffles, layout);
  }
  for (const tiles::Layout& layout : tiles::layouts()) {
    add("boards/" + layout.name(), tiles::max_board_number + 1, boards, layout);
  }
  return true;
}();

}  // namespace
}  // namespace souiller::bench
