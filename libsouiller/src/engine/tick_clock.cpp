#include "souiller/tick_clock.hpp"

#include <algorithm>
#include <string>

#include "souiller/error.hpp"

namespace souiller {

TickClock::TickClock(Duration period) : period_(period) {
  if (period <= Duration::zero()) {
    detail::fail("the tick period is " + std::to_string(period.count()) +
                 " ns; it must be positive");
  }
}

bool TickClock::elapse(Duration elapsed) {
  elapsed = std::max(elapsed, Duration::zero());
  if (elapsed < until_next_tick()) {
    since_tick_ += elapsed;
    return false;
  }
  const Duration lateness = elapsed - until_next_tick();
  const bool stalled = elapsed > period_ && lateness > period_ / 2;
  since_tick_ = stalled ? Duration::zero() : lateness;
  return true;
}

double TickClock::progress() const {
  return static_cast<double>(since_tick_.count()) / static_cast<double>(period_.count());
}

}  // namespace souiller
