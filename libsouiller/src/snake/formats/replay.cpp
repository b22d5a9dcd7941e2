#include "souiller/snake/replay.hpp"

#include <utility>

#include "basics/text/line_reader.hpp"
#include "snake/formats/save_lines.hpp"
#include "snake/rules/messages.hpp"
#include "souiller/snake/step.hpp"

namespace souiller::snake {

Replay record(State first, std::vector<Input> inputs, const TickWatcher& watch) {
  if (inputs.size() > Replay::max_ticks) {
    detail::fail("a replay has at most " + std::to_string(Replay::max_ticks) + " ticks, not " +
                 std::to_string(inputs.size()));
  }
  const std::size_t interval = detail::check_interval(first.rules());
  State state = first;
  std::vector<detail::Checkpoint> checkpoints;
  std::size_t played = 0;
  for (; played < inputs.size() && state.status() == Status::playing; ++played) {
    if (played > 0 && played % interval == 0) checkpoints.push_back({played, state.checksum()});
    advance(state, inputs[played]);
    if (watch) watch(state);
  }
  inputs.resize(played);
  checkpoints.push_back({played, state.checksum()});
  return {std::move(first), std::move(inputs), std::move(checkpoints)};
}

State verify(const Replay& replay, const TickWatcher& watch) {
  State state = replay.first_;
  std::size_t played = 0;
  const auto play_up_to = [&](std::size_t count) {
    for (; played < count; ++played) {
      if (state.status() != Status::playing) {
        detail::fail("the replay differs at tick " + std::to_string(state.tick()) +
                     ": the game has ended, but the inputs go on");
      }
      advance(state, replay.inputs_[played]);
      if (watch) watch(state);
    }
  };
  for (const detail::Checkpoint& checkpoint : replay.checkpoints_) {
    play_up_to(checkpoint.inputs_played);
    if (state.checksum() == checkpoint.checksum) continue;
    detail::fail("the replay differs at tick " +
                 std::to_string(replay.first_.tick() + static_cast<std::int64_t>(played)) +
                 ": it has the checksum " + std::to_string(checkpoint.checksum) +
                 ", but its inputs give " + std::to_string(state.checksum()));
  }
  return state;
}

Result<State> try_verify(const Replay& replay) {
  return souiller::detail::result_of([&] { return verify(replay); });
}

}  // namespace souiller::snake
