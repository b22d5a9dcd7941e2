#pragma once

#include <chrono>

namespace souiller {

/// Turns elapsed time into ticks at a fixed rate. It reads no clock: the caller feeds it.
class TickClock {
 public:
  using Duration = std::chrono::nanoseconds;

  /// `period` must be positive.
  explicit TickClock(Duration period);

  /// Lets time pass, and says whether a tick is due. Lateness of up to half a period is made up
  /// on the next tick. More is a stall, and is forgotten, so no burst follows it.
  [[nodiscard]] bool elapse(Duration elapsed);

  [[nodiscard]] Duration period() const { return period_; }

  /// How long the caller may sleep.
  [[nodiscard]] Duration until_next_tick() const { return period_ - since_tick_; }

  /// How much of the period has passed, from 0 to 1: for drawing between ticks.
  [[nodiscard]] double progress() const;

 private:
  Duration period_;
  Duration since_tick_{};
};

}  // namespace souiller
