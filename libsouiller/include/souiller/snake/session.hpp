#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "souiller/snake/pilot.hpp"
#include "souiller/snake/replay.hpp"
#include "souiller/snake/state.hpp"
#include "souiller/snake/turn_queue.hpp"
#include "souiller/tick_clock.hpp"

#pragma push_macro("Status")  // Xlib defines it.
#undef Status

namespace souiller::snake {

/// A game played or watched in real time. A client feeds it keys and elapsed time, and draws its
/// state.
class Session {
 public:
  using Duration = TickClock::Duration;

  /// How long after the end a player may still be pressing keys that were meant for the snake.
  static constexpr std::chrono::milliseconds settling_time{700};

  /// A `pilot`, if there is one, plays instead of the keys.
  Session(State state, Duration tick_period, Pilot pilot = {});

  /// Shows a replay. Raises what `verify` finds.
  Session(const Replay& replay, Duration tick_period);

  /// Queues a turn. It is ignored during a pause and after the end.
  void steer(Input input);

  /// Lets time pass, and plays at most one tick. Returns whether it did.
  bool elapse(Duration elapsed);

  /// Pausing stops the clock and forgets queued turns. A finished game is never paused.
  void set_paused(bool paused);
  [[nodiscard]] bool paused() const { return paused_; }

  /// Whether the game has ended, or a replay has run out.
  [[nodiscard]] bool over() const {
    return state_.status() != Status::playing || (shows_replay_ && played_ == inputs_.size());
  }

  /// Whether the game has been over for `settling_time`, so that keys may dismiss its last screen.
  [[nodiscard]] bool settled() const { return since_end_ >= settling_time; }

  /// The time since the end, up to `settling_time`: for a last animation.
  [[nodiscard]] Duration since_end() const { return since_end_; }

  [[nodiscard]] const State& state() const { return state_; }

  /// The position before the last tick. Draw `clock().progress()` of the way from it to `state()`.
  [[nodiscard]] const Position& previous() const { return previous_; }
  [[nodiscard]] const TickClock& clock() const { return clock_; }

  /// The game so far, up to `Replay::max_ticks`; or the whole of the replay that is shown.
  [[nodiscard]] Replay replay() const { return record(first_, inputs_); }

  [[nodiscard]] bool shows_replay() const { return shows_replay_; }

  /// The ticks played, and those that `replay()` has.
  [[nodiscard]] std::size_t ticks_played() const { return played_; }
  [[nodiscard]] std::size_t ticks_recorded() const { return inputs_.size(); }

  /// Moves a replay on by `ticks`, or back if they are negative, as far as it goes, and pauses it.
  /// It works after the end too. Then `previous()` is `state()`. A live game ignores it.
  void skip(std::int64_t ticks);

 private:
  Input next_input();

  State first_;
  State state_;
  Position previous_;
  TickClock clock_;
  Pilot pilot_;
  TurnQueue turns_;
  std::vector<Input> inputs_;
  std::size_t played_ = 0;
  Duration since_end_{};
  bool shows_replay_ = false;
  bool paused_ = false;
};

}  // namespace souiller::snake

#pragma pop_macro("Status")
