// How a placement is timed, whatever its language. The C++ benchmark uses this file too.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <ctime>
#include <functional>
#include <limits>
#include <numeric>
#include <vector>

#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace souiller::timing {

/// What the system has counted for the calling thread.
struct ThreadUsage {
  double cpu_ns = 0;
  std::int64_t waits = 0;  ///< The times that it gave up the processor of its own accord.
};

#ifdef _WIN32
// Windows counts a thread's time in steps of 16 ms, so the wall clock stands in.
inline constexpr bool has_cpu_clock = false;

inline ThreadUsage thread_usage() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return {std::chrono::duration<double, std::nano>(now).count()};
}
#else
inline constexpr bool has_cpu_clock = true;

inline ThreadUsage thread_usage() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  rusage usage{};
#ifdef RUSAGE_THREAD
  getrusage(RUSAGE_THREAD, &usage);
#else
  getrusage(RUSAGE_SELF, &usage);
#endif
  return {static_cast<double>(time.tv_sec) * 1e9 + static_cast<double>(time.tv_nsec),
          usage.ru_nvcsw};
}
#endif

/// Times laps in nanoseconds of the thread's CPU time, so that other programs don't count. A lap in
/// which the thread chose to wait, as in a sleep or a read, counts in full.
class Stopwatch {
 public:
  /// The time since the last lap, or since it was made.
  double lap() {
    const auto end = Clock::now();
    const double wall = std::chrono::duration<double, std::nano>(end - begin_).count();
    if (wall < short_lap) {
      begin_ = end;
      short_laps_ += wall;
      return wall;
    }
    const ThreadUsage usage = thread_usage();
    const double cpu = std::clamp(usage.cpu_ns - usage_.cpu_ns - short_laps_, short_lap, wall);
    const bool waited = usage.waits != usage_.waits;
    usage_ = usage;
    short_laps_ = 0;
    begin_ = Clock::now();
    return waited ? wall : cpu;
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// The CPU clock takes a microsecond to read. No other program fits into a lap this short.
  static constexpr double short_lap = 10e3;

  ThreadUsage usage_ = thread_usage();
  double short_laps_ = 0;  ///< Since `usage_` was read.
  Clock::time_point begin_ = Clock::now();
};

/// The times of single asks.
struct Stalls {
  std::vector<double> times_ns;  ///< Of each ask of the series, longest first.
  double worst_ns = 0;
  double repeated_ns = 0;  ///< The worst that one ask had in every play.
  double lone_ns = 0;      ///< A long stall that would count if it came again; 0 if there was none.
};

/// The times of one series of asks, which is played several times.
///
/// Interrupts are charged to the thread, so a long time alone proves nothing. A stall counts if the
/// same ask has it in every play, or if every play has more such stalls than an idle loop does.
class Plays {
 public:
  static constexpr double longest_interrupt = 1e6;

  /// Adds the time of each ask of a play.
  void add_play(std::vector<double> times) {
    keep_least(by_ask_, times);
    std::sort(times.begin(), times.end(), std::greater{});
    keep_least(by_rank_, times);
    for (const double time : times) {
      second_longest_ = std::max(second_longest_, std::min(time, longest_));
      longest_ = std::max(longest_, time);
    }
  }

  /// Adds a lap of an idle loop. Together, these should last as long as the plays.
  void add_idle_lap(double time) {
    clock_ = std::min(clock_, time);
    if (time > jitter()) pauses_.push_back(time);
  }

  /// It needs a play and an idle lap.
  [[nodiscard]] Stalls stalls() {
    const double repeated = *std::max_element(by_ask_.begin(), by_ask_.end());
    double worst = repeated;
    std::sort(pauses_.begin(), pauses_.end(), std::greater{});
    pauses_.resize(by_rank_.size(), jitter());
    for (std::size_t rank = 0; rank < by_rank_.size(); ++rank) {
      if (by_rank_[rank] > repeated + 2 * pauses_[rank]) worst = std::max(worst, by_rank_[rank]);
    }
    // A stall that is longer than any interrupt needn't be in every play.
    const auto if_long = [&](double time) {
      return has_cpu_clock && time > 2 * repeated + longest_interrupt ? time : 0;
    };
    worst = std::max(worst, if_long(second_longest_));
    const auto net = [&](double time) { return std::max(0.0, time - clock_); };
    Stalls stalls{by_rank_, net(worst), net(repeated), net(if_long(longest_))};
    for (double& time : stalls.times_ns) time = net(std::min(time, worst));
    return stalls;
  }

 private:
  static void keep_least(std::vector<double>& least, const std::vector<double>& times) {
    if (least.empty()) least = times;
    for (std::size_t i = 0; i < times.size(); ++i) least[i] = std::min(least[i], times[i]);
  }

  /// An idle lap up to this long is no pause.
  [[nodiscard]] double jitter() const { return 4 * clock_ + 100; }

  std::vector<double> by_ask_;   ///< The least time of each ask.
  std::vector<double> by_rank_;  ///< The least of the plays' longest times, second longest, ...
  std::vector<double> pauses_;
  double longest_ = 0;
  double second_longest_ = 0;
  double clock_ = std::numeric_limits<double>::max();  ///< What a lap itself takes.
};

/// Times single calls of `ask(rng)`, which takes about `mean_ns`. Each play starts from a copy of
/// `first_rng`. The plays take about `budget_ns`, but each has at least `least_asks`.
template <class Rng, class Ask>
Stalls time_stalls(const Rng& first_rng, double mean_ns, double budget_ns, double least_asks,
                   Ask ask) {
  constexpr double own_ns = 100;  // To read the clock for an ask, and to sort its time.
  const double asks = budget_ns / (mean_ns + own_ns);
  const double least_plays = mean_ns < Plays::longest_interrupt ? 2 : 1;
  const auto play_count = static_cast<int>(std::clamp(asks / least_asks, least_plays, 5.0));
  std::vector<double> times(
      static_cast<std::size_t>(std::clamp(asks / play_count, least_asks, 50e3)));
  Plays plays;
  for (int play = 0; play < play_count; ++play) {
    Stopwatch watch;
    Rng rng = first_rng;
    // The work between two plays leaves the caches cold.
    for (std::size_t warm = 0; warm <= times.size() / 100; ++warm) {
      ask(rng);
      watch.lap();
    }
    for (double& time : times) {
      ask(rng);
      time = watch.lap();
    }
    plays.add_play(times);

    const double length = std::min(std::accumulate(times.begin(), times.end(), 0.0), budget_ns);
    watch.lap();
    for (double idled = 0; idled <= length;) {
      const double time = watch.lap();
      plays.add_idle_lap(time);
      idled += time;
    }
  }
  return plays.stalls();
}

}  // namespace souiller::timing
