#pragma once

#include <chrono>

namespace souiller {

/// Turns elapsed time into ticks at a fixed rate. It reads no clock: the caller feeds it.
class TickClock {
 public:
  using Duration = std::chrono::nanoseconds;  ///< The unit of all its times.

  /// `period` must be positive.
  explicit TickClock(Duration period);

  /// Lets time pass, and says whether a tick is due. A late tick is made up for by the next, so the
  /// rate is exact while frames are no longer than the period. A longer frame that leaves the tick
  /// over half a period late is a stall. Its lateness is forgotten, so that no burst follows.
  [[nodiscard]] bool elapse(Duration elapsed);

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
