// A game as its start and its inputs. `source` names the file in errors.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "souiller/snake/state.hpp"
#include "souiller/text.hpp"

namespace souiller::snake {

namespace detail {

struct Checkpoint {
  std::size_t inputs_played = 0;
  std::uint64_t checksum = 0;

  friend bool operator==(Checkpoint, Checkpoint) = default;
};

}  // namespace detail

/// Sees the state after each tick.
using TickWatcher = std::function<void(const State&)>;

/// Made by `record` or `replay_from_text`. For other inputs, record another.
class Replay {
 public:
  static constexpr std::size_t max_ticks = 10'000'000;

  [[nodiscard]] const State& first() const { return first_; }
  [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }

  friend bool operator==(const Replay&, const Replay&) = default;

 private:
  Replay(State first, std::vector<Input> inputs, std::vector<detail::Checkpoint> checkpoints)
      : first_(std::move(first)),
        inputs_(std::move(inputs)),
        checkpoints_(std::move(checkpoints)) {}

  friend Replay record(State first, std::vector<Input> inputs, const TickWatcher& watch);
  friend State verify(const Replay& replay, const TickWatcher& watch);
  friend std::string to_text(const Replay& replay);
  friend Replay replay_from_text(std::string_view text, std::string_view source);

  State first_;
  std::vector<Input> inputs_;
  std::vector<detail::Checkpoint> checkpoints_;  ///< In order. The last is after the last input.
};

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
