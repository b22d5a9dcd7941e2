#include "souiller/snake/session.hpp"

#include <vector>

namespace souiller::snake {
namespace {

/// A large board is copied less often, so that its copies cost about a byte a tick.
engine::History<State> history_from(State first, std::vector<Input> inputs) {
  const auto cells = static_cast<std::size_t>(first.rules().width) *
                     static_cast<std::size_t>(first.rules().height);
  return engine::History<State>{std::move(first), std::move(inputs),
                                std::max(cells, engine::History<State>::default_spacing)};
}

}  // namespace

Session::Session(State state, Duration tick_period, Pilot pilot)
    : BasicSession(history_from(std::move(state), {}), tick_period, std::move(pilot)) {}

Session::Session(const Replay& replay, Duration tick_period)
    : BasicSession(history_from(replay.first(), replay.inputs()), tick_period) {
  verify(replay);
  start_replay();
}

Replay Session::replay() const {
  const std::vector<Input>& inputs = history().moves();
  return record(history().state_after(0), {inputs.data(), inputs.data() + ticks_recorded()});
}

std::size_t Session::ticks_recorded() const {
  return std::min(shows_replay() ? history().moves().size() : ticks_played(), Replay::max_ticks);
}

}  // namespace souiller::snake
