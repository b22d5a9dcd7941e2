#include "souiller/snake/session.hpp"

#include <algorithm>
#include <utility>

#include "souiller/snake/step.hpp"

namespace souiller::snake {

Session::Session(State state, Duration tick_period, Pilot pilot)
    : first_(state),
      state_(std::move(state)),
      previous_(state_.position()),
      clock_(tick_period),
      pilot_(std::move(pilot)) {}

Session::Session(const Replay& replay, Duration tick_period)
    : Session(replay.first(), tick_period) {
  verify(replay);
  inputs_ = replay.inputs();
  shows_replay_ = true;
}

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
  advance(state_, next_input());
  ++played_;
  return true;
}

void Session::set_paused(bool paused) {
  paused_ = paused && !over();
  if (paused_) turns_.clear();
}

void Session::skip(std::int64_t ticks) {
  if (!shows_replay_) return;
  const auto from = static_cast<std::int64_t>(played_);
  const auto to = static_cast<std::size_t>(
      from + std::clamp<std::int64_t>(ticks, -from, std::ssize(inputs_) - from));
  if (to < played_) {
    state_ = first_;
    played_ = 0;
    since_end_ = {};
  }
  for (; played_ < to; ++played_) advance(state_, inputs_[played_]);
  previous_ = state_.position();
  set_paused(true);
}

Input Session::next_input() {
  if (shows_replay_) return inputs_[played_];
  const Input input = pilot_ ? pilot_(state_) : turns_.pop();
  if (inputs_.size() < Replay::max_ticks) inputs_.push_back(input);
  return input;
}

}  // namespace souiller::snake
