#pragma once

#include <algorithm>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>

#include "souiller/engine/history.hpp"
#include "souiller/snake/pilot.hpp"
#include "souiller/snake/replay.hpp"
#include "souiller/snake/state.hpp"
#include "souiller/snake/turn_queue.hpp"
#include "souiller/tick_clock.hpp"

namespace souiller::snake {

/// A game that is steered like a snake: a state with any plug-ins, or a game of your own round one.
template <class G>
concept SteeredGame = engine::Game<G> && std::same_as<typename G::Move, Input> &&
    requires(const G& game) {
  { game.heading() } -> std::convertible_to<Input>;
};

/// A game played or watched in real time. A client feeds it keys and elapsed time, and draws its
/// state.
template <SteeredGame G>
class BasicSession {
 public:
  using Duration = TickClock::Duration;

  /// How long after the end a player may still be pressing keys that were meant for the snake.
  static constexpr std::chrono::milliseconds settling_time{700};

  /// A `pilot`, if there is one, plays instead of the keys.
  BasicSession(G game, Duration tick_period,
               std::type_identity_t<std::function<Input(const G&)>> pilot = {})
      : BasicSession(engine::History<G>{std::move(game)}, tick_period, std::move(pilot)) {}

  /// Plays on from a history, such as one that was read from a file. To watch that instead, call
  /// `start_replay`.
  BasicSession(engine::History<G> history, Duration tick_period,
               std::type_identity_t<std::function<Input(const G&)>> pilot = {})
      : history_(std::move(history)),
        previous_(history_.state()),
        clock_(tick_period),
        pilot_(std::move(pilot)) {}

  /// Queues a turn. It is ignored during a pause and after the end.
  void steer(Input input) {
    if (!paused_ && !over()) turns_.push(input, state().heading());
  }

  /// Lets time pass, and plays at most one tick. Returns whether it did.
  bool elapse(Duration elapsed) {
    if (over()) {
      since_end_ += std::clamp<Duration>(elapsed, Duration::zero(), settling_time - since_end_);
      return false;
    }
    if (paused_ || !clock_.elapse(elapsed)) return false;
    previous_ = state();
    if (shows_replay_) return history_.redo();
    history_.play(pilot_ ? pilot_(state()) : turns_.pop());
    return true;
  }

  /// Changes the speed. The share of the period that has passed stays as it is.
  void set_period(Duration tick_period) { clock_.set_period(tick_period); }

  /// Pausing stops the clock and forgets queued turns. A finished game is never paused.
  void set_paused(bool paused) {
    paused_ = paused && !over();
    if (paused_) turns_.clear();
  }
  [[nodiscard]] bool paused() const { return paused_; }

  /// Whether the game has ended, or a replay has run out.
  [[nodiscard]] bool over() const {
    return state().over() || (shows_replay_ && history_.turns_undone() == 0);
  }

  /// Whether the game has been over for `settling_time`, so that keys may dismiss its last screen.
  [[nodiscard]] bool settled() const { return since_end_ >= settling_time; }

  /// The time since the end, up to `settling_time`: for a last animation.
  [[nodiscard]] Duration since_end() const { return since_end_; }

  [[nodiscard]] const G& state() const { return history_.state(); }

  /// The game before the last tick. Draw `clock().progress()` of the way from it to `state()`.
  [[nodiscard]] const G& previous() const { return previous_; }
  [[nodiscard]] const TickClock& clock() const { return clock_; }

  /// The start and every tick's input. `engine::to_text` makes a replay file of it.
  [[nodiscard]] const engine::History<G>& history() const { return history_; }
  [[nodiscard]] std::size_t ticks_played() const { return history_.turns_played(); }

  /// Takes back so many ticks, or as many as there are, and forgets queued turns. A finished game
  /// goes on, with a whole period until its next tick. The ticks leave the history, unless this
  /// is a replay, which only rewinds. Returns whether there was a tick to take.
  bool undo(std::size_t ticks = 1) {
    const std::size_t taken = (std::min)(ticks, ticks_played());
    if (taken == 0) return false;
    jump_to(ticks_played() - taken);
    if (!shows_replay_) history_.drop_undone();
    clock_ = TickClock{clock_.period()};
    return true;
  }

  /// Goes back to the start, and from now on shows the history's ticks instead of playing new ones.
  void start_replay() {
    jump_to(0);
    clock_ = TickClock{clock_.period()};
    shows_replay_ = true;
    paused_ = false;
  }
  [[nodiscard]] bool shows_replay() const { return shows_replay_; }

  /// Moves a replay on by `ticks`, or back if they are negative, as far as it goes, and pauses it.
  /// It works after the end too. Then `previous()` is `state()`. A live game ignores it.
  void skip(std::int64_t ticks) {
    if (!shows_replay_) return;
    const auto from = static_cast<std::int64_t>(ticks_played());
    const auto left = static_cast<std::int64_t>(history_.turns_undone());
    jump_to(static_cast<std::size_t>(from + std::clamp(ticks, -from, left)));
    set_paused(true);
  }

 private:
  void jump_to(std::size_t ticks) {
    if (ticks < ticks_played()) since_end_ = {};
    history_.go_to(ticks);
    previous_ = state();
    turns_.clear();
  }

  engine::History<G> history_;
  G previous_;
  TickClock clock_;
  std::function<Input(const G&)> pilot_;
  TurnQueue turns_;
  Duration since_end_{};
  bool shows_replay_ = false;
  bool paused_ = false;
};

/// The session of a plain State, which also gives and shows a Replay.
class Session : public BasicSession<State> {
 public:
  /// A `pilot`, if there is one, plays instead of the keys.
  Session(State state, Duration tick_period, Pilot pilot = {});

  /// Shows a replay. Raises what `verify` finds.
  Session(const Replay& replay, Duration tick_period);

  [[nodiscard]] const Position& previous() const { return BasicSession::previous(); }

  /// The game so far, up to `Replay::max_ticks`; or the whole of the replay that is shown.
  [[nodiscard]] Replay replay() const;

  /// The ticks that `replay()` has. They are fewer than those played once a game outgrows it.
  [[nodiscard]] std::size_t ticks_recorded() const;
};

}  // namespace souiller::snake
