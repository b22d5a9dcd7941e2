#pragma once

#include <cstddef>
#include <vector>

#include "souiller/snake/rules/input.hpp"

namespace souiller::snake {

/// Keeps key presses that come faster than ticks, so that a quick double turn is played in full.
class TurnQueue {
 public:
  /// More would make the snake lag behind the player.
  static constexpr std::size_t capacity = 3;

  /// Queues `input` if there is room and it is a turn: from the last one queued, or else from the
  /// snake's `heading`. So repeats and reversals are dropped. For a snake that may go any way, as
  /// one of the arena may until it has a neck, give `none` as its heading.
  void push(Input input, Input heading);

  /// Puts `input` in place of all queued turns, for a snake that is waiting to move. `none` and a
  /// reversal of `heading` change nothing.
  void replace(Input input, Input heading);

  /// The input for this tick: the oldest turn, or `none`.
  [[nodiscard]] Input pop();

  /// Forgets all queued turns.
  void clear() { turns_.clear(); }

 private:
  std::vector<Input> turns_;
};

}  // namespace souiller::snake
