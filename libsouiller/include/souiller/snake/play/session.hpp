#pragma once

#include <concepts>
#include <functional>
#include <type_traits>
#include <utility>

#include "souiller/snake/pilots/pilot.hpp"
#include "souiller/snake/play/detail/steered_session.hpp"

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
///
/// It has all of `engine::Session`. `queued_turn()` gives the turn that is queued for the next
/// tick, or `none`. `forget_turns()` drops them all, as do a pause, `undo` and `start_replay`.
template <detail::SteeredGame G>
class BasicSession : public detail::SteeredSession<G, 1> {
  using Base = detail::SteeredSession<G, 1>;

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
  void steer(Input input) { this->queue_turn(0, input, this->state().heading()); }

  /// Lets time pass, and plays the ticks that are due. Returns how many it played.
  int elapse(Duration elapsed) {
    return Base::elapse(elapsed, [&](const G& game) {
      const Input pressed = this->next_turn(0);
      return pilot_ ? pilot_(game) : pressed;
    });
  }

  /// As `engine::Session::set_state`. A snake that is revived or turned forgets its queued turns.
  void set_state(G game) {
    if (this->over() || game.heading() != this->state().heading()) this->forget_turns_of(0);
    Base::set_state(std::move(game));
  }

  /// Lets this pilot play from now on, or the keys if it is empty.
  void set_pilot(std::function<Input(const G&)> pilot) { pilot_ = std::move(pilot); }

 private:
  std::function<Input(const G&)> pilot_;
};

/// The session of a State.
using Session = BasicSession<State>;

}  // namespace souiller::snake
