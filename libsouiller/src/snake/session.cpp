#include "souiller/snake/session.hpp"

#include <algorithm>
#include <utility>

#include "souiller/snake/step.hpp"

namespace souiller::snake {

Session::Session(State state, Duration tick_period, Pilot pilot)
    : state_(std::move(state)),
      previous_(state_.position()),
      clock_(tick_period),
      pilot_(std::move(pilot)) {}

void Session::steer(Input input) {
  if (!paused_ && !over()) turns_.push(input, state_.heading());
}

bool Session::elapse(Duration elapsed) {
  if (over()) {
    since_end_ += std::clamp<Duration>(elapsed, Duration::zero(), settling_time - since_end_);
    return false;
  }
  if (paused_ || !clock_.elapse(elapsed)) return false;
  previous_ = state_.position();
  advance(state_, pilot_ ? pilot_(state_) : turns_.pop());
  return true;
}

void Session::set_paused(bool paused) {
  paused_ = paused && !over();
  if (paused_) turns_.clear();
}

}  // namespace souiller::snake
