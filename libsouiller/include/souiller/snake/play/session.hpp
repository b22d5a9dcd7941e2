#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <type_traits>
#include <utility>

#include "souiller/engine/session.hpp"
#include "souiller/engine/tick_clock.hpp"
#include "souiller/snake/pilots/pilot.hpp"
#include "souiller/snake/play/turn_queue.hpp"

namespace souiller::snake {

namespace detail {
template <class G>
concept SteeredGame = engine::Game<G> && std::same_as<typename G::Move, Input> &&
    requires(const G& game) {
  { game.heading() } -> std::convertible_to<Input>;
};
}  // namespace detail

/// A session that is steered by keys or by a pilot. A client feeds it keys and elapsed time, and
/// draws its state. `G` is a State, or a game of your own with `Input` as its move and `heading()`.
template <detail::SteeredGame G>
class BasicSession : public engine::Session<G> {
  using Base = engine::Session<G>;

 public:
  using Duration = TickClock::Duration;  ///< Nanoseconds.

  /// A `pilot`, if there is one, plays instead of the keys.
  BasicSession(G game, Duration tick_period,
               std::type_identity_t<std::function<Input(const G&)>> pilot = {})
      : BasicSession(engine::History<G>{std::move(game)}, tick_period, std::move(pilot)) {}

  /// Plays on from a history, such as one that was read from a file. To watch that instead, call
  /// `start_replay`.
  BasicSession(engine::History<G> history, Duration tick_period,
               std::type_identity_t<std::function<Input(const G&)>> pilot = {})
      : Base(std::move(history), tick_period), pilot_(std::move(pilot)) {}

  /// Queues a turn. Of those during a countdown, only the last counts. It is ignored in a pause, a
  /// replay and after the end.
  void steer(Input input) {
    if (this->paused() || this->over() || this->shows_replay()) return;
    if (this->countdown_left() > Duration::zero()) {
      turns_.replace(input, this->state().heading());
    } else {
      turns_.push(input, this->state().heading());
    }
  }

  /// Lets time pass, and plays the ticks that are due. Returns how many it played.
  int elapse(Duration elapsed) {
    return Base::elapse(elapsed,
                        [&](const G& game) { return pilot_ ? pilot_(game) : turns_.pop(); });
  }

  /// Stops or restarts the clock. A pause forgets the queued turns.
  void set_paused(bool paused) {
    Base::set_paused(paused);
    if (this->paused()) turns_.clear();
  }

  /// As `engine::Session::undo`. It also forgets the queued turns.
  bool undo(std::size_t ticks = 1) {
    if (!Base::undo(ticks)) return false;
    turns_.clear();
    return true;
  }

  /// As `engine::Session::start_replay`. It also forgets the queued turns.
  void start_replay() {
    Base::start_replay();
    turns_.clear();
  }

 private:
  std::function<Input(const G&)> pilot_;
  TurnQueue turns_;
};

/// The session of a State.
using Session = BasicSession<State>;

}  // namespace souiller::snake
