#pragma once

#include <chrono>

namespace souiller {

/// Turns elapsed time into ticks at a fixed rate. It reads no clock: the caller feeds it.
class TickClock {
 public:
  using Duration = std::chrono::nanoseconds;  ///< The unit of all its times.

  /// The longest frame whose ticks are all played, if the period is shorter.
  static constexpr std::chrono::milliseconds longest_frame{100};

  /// `period` must be positive.
  explicit TickClock(Duration period);

  /// Lets time pass, and returns how many ticks are due. The rate is exact while no frame is longer
  /// than both the period and `longest_frame`. A longer frame that leaves a tick over half a period
  /// late is a stall. It gives one tick, and its lateness is forgotten, so that no burst follows.
  [[nodiscard]] int elapse(Duration elapsed);

  /// Lets time pass after a game's last tick: `progress()` goes on to 1, and stays there.
  void run_out(Duration elapsed);

  /// The time from one tick to the next.
  [[nodiscard]] Duration period() const { return period_; }

  /// Keeps `progress()` as it is. `period` must be positive.
  void set_period(Duration period);

  /// How long the caller may sleep.
  [[nodiscard]] Duration until_next_tick() const { return period_ - since_tick_; }

  /// How much of the period has passed, from 0 to 1: for drawing between ticks.
  [[nodiscard]] double progress() const;

 private:
  Duration period_;
  Duration since_tick_{};
};

}  // namespace souiller
