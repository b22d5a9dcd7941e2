#include "souiller/snake/replay.hpp"

#include <utility>

#include "snake/formats/save_lines.hpp"
#include "snake/rules/messages.hpp"

namespace souiller::snake {

detail::Track detail::record_track(const LiveState& state, std::vector<Input> inputs) {
  if (inputs.size() > Replay::max_ticks) {
    fail("a replay has at most " + std::to_string(Replay::max_ticks) + " ticks, not " +
         std::to_string(inputs.size()));
  }
  const std::size_t interval = check_interval(state.position.rules());
  std::vector<Checkpoint> checkpoints;
  std::size_t played = 0;
  for (; played < inputs.size() && !state.position.over(); ++played) {
    if (played > 0 && played % interval == 0) checkpoints.push_back({played, state.checksum()});
    state.play(inputs[played]);
  }
  inputs.resize(played);
  checkpoints.push_back({played, state.checksum()});
  return {std::move(inputs), std::move(checkpoints)};
}

void detail::verify_track(const LiveState& state, const Track& track) {
  const auto differs = [&](const std::string& cause) {
    fail("the replay differs at tick " + std::to_string(state.position.tick()) + ": " + cause);
  };
  std::size_t played = 0;
  for (const Checkpoint& checkpoint : track.checkpoints) {
    for (; played < checkpoint.inputs_played; ++played) {
      if (state.position.over()) differs("the game has ended, but the inputs go on");
      state.play(track.inputs[played]);
    }
    if (state.checksum() == checkpoint.checksum) continue;
    differs("it has the checksum " + std::to_string(checkpoint.checksum) +
            ", but its inputs give " + std::to_string(state.checksum()));
  }
}

Replay record(State first, std::vector<Input> inputs, const TickWatcher& watch) {
  return Replay{record<Generator, Placement>(std::move(first), std::move(inputs), watch)};
}

State verify(const Replay& replay, const TickWatcher& watch) {
  return verify<State>(replay, watch);
}

Result<State> try_verify(const Replay& replay) { return try_verify<State>(replay); }

}  // namespace souiller::snake
