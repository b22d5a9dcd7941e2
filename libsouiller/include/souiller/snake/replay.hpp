// A game as its start and its inputs. `source` names the file in errors.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "souiller/snake/state.hpp"
#include "souiller/text.hpp"

namespace souiller::snake {

/// Made by `record` or `replay_from_text`.
struct Replay {
  static constexpr std::size_t max_ticks = 10'000'000;

  struct Checkpoint {
    std::size_t inputs_played = 0;
    std::uint64_t checksum = 0;

    friend bool operator==(Checkpoint, Checkpoint) = default;
  };

  State first;
  std::vector<Input> inputs;
  std::vector<Checkpoint> checkpoints;  ///< In order. The last is after the last input.

  friend bool operator==(const Replay&, const Replay&) = default;
};

/// Sees the state after each tick.
using TickWatcher = std::function<void(const State&)>;

/// Plays `inputs` from `first`, and takes checksums on the way. Inputs after the game's end are
/// dropped. Raises an Error for more than `Replay::max_ticks`.
[[nodiscard]] Replay record(State first, std::vector<Input> inputs, const TickWatcher& watch = {});

/// Plays a replay, and returns its last state. An Error names the first checksum that differs, with
/// its tick.
State verify(const Replay& replay, const TickWatcher& watch = {});
[[nodiscard]] Result<State> try_verify(const Replay& replay);

[[nodiscard]] std::string to_text(const Replay& replay);

/// Reading plays nothing: `verify` does.
[[nodiscard]] Replay replay_from_text(std::string_view text, std::string_view source = "the text");
[[nodiscard]] Result<Replay> try_replay_from_text(std::string_view text,
                                                  std::string_view source = "the text");

}  // namespace souiller::snake
