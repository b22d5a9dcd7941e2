#pragma once

#include <algorithm>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "souiller/engine/history.hpp"
#include "souiller/engine/tick_clock.hpp"

namespace souiller::engine {

/// Any game, played or watched in real time. It reads no clock: a client feeds it elapsed time and
/// draws its state.
template <Game G>
class Session {
 public:
  using Duration = TickClock::Duration;  ///< Nanoseconds.

  /// How long after the end a player may still be pressing keys that were meant for the game.
  static constexpr std::chrono::milliseconds settling_time{700};

  /// Plays on from a history. To watch that instead, call `start_replay`.
  Session(History<G> history, Duration tick_period)
      : history_(std::move(history)), previous_(history_.state()), clock_(tick_period) {}

  /// Lets time pass, and plays the ticks that are due, each with the move that `choose(state())`
  /// gives. A replay plays its own moves. Returns how many it played, which may be several, as
  /// `TickClock::elapse` says. The state has the last one's events, and `history()` the others'.
  template <std::invocable<const G&> Choose>
  int elapse(Duration elapsed, Choose&& choose) {
    if (over()) {
      since_end_ += std::clamp<Duration>(elapsed, Duration::zero(), settling_time - since_end_);
      clock_.run_out(elapsed);
      return 0;
    }
    if (paused_) return 0;
    if (countdown_left_ > Duration::zero()) {
      countdown_left_ -= std::clamp(elapsed, Duration::zero(), countdown_left_);
      return 0;
    }
    int played = 0;
    for (const int due = clock_.elapse(elapsed); played < due && !over(); ++played) {
      previous_ = state();
      if (shows_replay_) {
        history_.redo();
      } else {
        history_.play(choose(state()));
      }
    }
    return played;
  }

  /// Changes the speed. The share of the period that has passed stays as it is.
  void set_period(Duration tick_period) { clock_.set_period(tick_period); }

  /// Pausing stops the clock. A finished game is never paused.
  void set_paused(bool paused) {
    if (paused_ && !paused && !shows_replay_)
      countdown_left_ = (std::max)(countdown_left_, countdown_);
    paused_ = paused && !over();
  }
  /// Whether the clock has been stopped by `set_paused`.
  [[nodiscard]] bool paused() const { return paused_; }

  /// After each pause, the clock of a live game waits this long, so that the player can get ready.
  /// By default it doesn't wait.
  void set_countdown(Duration length) { countdown_ = (std::max)(length, Duration::zero()); }
  /// Makes the clock of a live game wait this long: at the start, or for an extra life. In a pause
  /// or after the end, the wait begins when the game goes on.
  void start_countdown(Duration length) {
    if (!shows_replay_) countdown_left_ = (std::max)(length, Duration::zero());
  }
  /// How much longer the clock will wait. It is zero when no countdown is running.
  [[nodiscard]] Duration countdown_left() const {
    return paused_ || over() ? Duration::zero() : countdown_left_;
  }

  /// Whether the game has ended, or a replay has run out.
  [[nodiscard]] bool over() const {
    return state().over() || (shows_replay_ && history_.turns_undone() == 0);
  }

  /// Whether the game has been over for `settling_time`, so that keys may dismiss its last screen.
  [[nodiscard]] bool settled() const { return since_end_ >= settling_time; }

  /// The time since the end, up to `settling_time`: for a last animation.
  [[nodiscard]] Duration since_end() const { return since_end_; }

  /// The game as it stands now.
  [[nodiscard]] const G& state() const { return history_.state(); }

  /// The game before the last tick. Draw `clock().progress()` of the way from it to `state()`.
  /// After the end, that runs on to 1.
  [[nodiscard]] const G& previous() const { return previous_; }
  /// The clock that decides when a tick is due.
  [[nodiscard]] const TickClock& clock() const { return clock_; }

  /// The start and every tick's move. `engine::replay_text` makes a replay file of it.
  [[nodiscard]] const History<G>& history() const { return history_; }
  /// The ticks from the start to `state()`.
  [[nodiscard]] std::size_t ticks_played() const { return history_.turns_played(); }

  /// Takes back so many ticks, or as many as there are. A finished game goes on, with a whole
  /// period until its next tick. The ticks leave the history, unless this is a replay, which only
  /// rewinds. Returns whether there was a tick to take.
  bool undo(std::size_t ticks = 1) {
    const std::size_t taken = (std::min)(ticks, ticks_played());
    if (taken == 0) return false;
    jump_to(ticks_played() - taken);
    if (!shows_replay_) history_.drop_undone();
    return true;
  }

  /// Goes on from an edited game, with the clock as it is. A history can't hold an edit, so a new
  /// one begins there, and a replay becomes a live game. Read the last tick's events first.
  void set_state(G game) {
    history_ = History<G>{std::move(game)};
    previous_ = state();
    shows_replay_ = false;
    if (since_end_ == Duration::zero() || over()) return;
    since_end_ = {};
    clock_ = TickClock{clock_.period()};
  }

  /// Goes back to the start, and from now on shows the history's ticks instead of playing new ones.
  void start_replay() {
    jump_to(0);
    countdown_left_ = {};
    shows_replay_ = true;
    paused_ = false;
  }
  /// Whether `start_replay` has been called, and `end_replay` has not.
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

  /// Makes a replay a live game, paused where it stands. Its later ticks leave the history.
  void end_replay() {
    jump_to(ticks_played());
    history_.drop_undone();
    shows_replay_ = false;
    since_end_ = {};
    set_paused(true);
  }

 private:
  void jump_to(std::size_t ticks) {
    if (ticks < ticks_played()) since_end_ = {};
    history_.go_to(ticks);
    previous_ = state();
    clock_ = TickClock{clock_.period()};
  }

  History<G> history_;
  G previous_;
  TickClock clock_;
  Duration since_end_{};
  Duration countdown_{};
  Duration countdown_left_{};
  bool shows_replay_ = false;
  bool paused_ = false;
};

}  // namespace souiller::engine
