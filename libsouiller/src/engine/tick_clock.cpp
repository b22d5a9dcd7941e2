#include "souiller/engine/tick_clock.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "souiller/error.hpp"

namespace souiller {

TickClock::TickClock(Duration period) : period_(period) {
  if (period <= Duration::zero()) {
    detail::fail("the tick period is " + std::to_string(period.count()) +
                 " ns; it must be positive");
  }
}

int TickClock::elapse(Duration elapsed) {
  elapsed = std::max(elapsed, Duration::zero());
  if (elapsed < until_next_tick()) {
    since_tick_ += elapsed;
    return 0;
  }
  Duration lateness = elapsed - until_next_tick();
  const bool stalled = elapsed > period_ && elapsed > longest_frame && lateness > period_ / 2;
  if (stalled) lateness = Duration::zero();
  since_tick_ = lateness % period_;
  return 1 + static_cast<int>(lateness / period_);
}

void TickClock::run_out(Duration elapsed) {
  since_tick_ += std::clamp(elapsed, Duration::zero(), until_next_tick());
}

void TickClock::set_period(Duration period) {
  if (period == period_) return;
  TickClock changed{period};
  const double since_tick = progress() * static_cast<double>(period.count());
  // Rounding must not complete the period, or overflow.
  const bool is_short = since_tick + 1 < static_cast<double>(period.count());
  changed.since_tick_ = is_short ? Duration{std::llround(since_tick)} : period - Duration{1};
  *this = changed;
}

double TickClock::progress() const {
  return static_cast<double>(since_tick_.count()) / static_cast<double>(period_.count());
}

}  // namespace souiller
