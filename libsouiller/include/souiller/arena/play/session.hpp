#pragma once

#include <concepts>
#include <cstddef>
#include <utility>
#include <vector>

#include "souiller/arena/pilots/pilot.hpp"
#include "souiller/arena/views/drawing.hpp"
#include "souiller/snake/play/detail/steered_session.hpp"

namespace souiller::arena {

namespace detail {
template <class G>
concept SteeredGame = engine::Game<G> && std::same_as<typename G::Move, Moves> &&
    requires(const G& game) {
  { game.position() } -> std::convertible_to<const Position&>;
};
}  // namespace detail

/// A session in which keys or a pilot steer each snake. A client feeds it keys and elapsed time,
/// and draws its state. `G` is a State, or a game of your own with `Moves` as its move and
/// `position()`.
///
/// It has all of `engine::Session`. `queued_turn(snake)` gives the turn that is queued for the next
/// tick, or `none`. `forget_turns()` drops them all, as do a pause, `undo` and `start_replay`.
template <detail::SteeredGame G>
class BasicSession : public snake::detail::SteeredSession<G, max_snakes> {
  using Base = snake::detail::SteeredSession<G, max_snakes>;

 public:
  using Duration = TickClock::Duration;  ///< Nanoseconds.

  /// `pilots` go by the snakes' numbers. Keys steer a snake whose pilot is empty or missing.
  BasicSession(G game, Duration tick_period, std::vector<Pilot> pilots = {})
      : BasicSession(engine::History<G>{std::move(game)}, tick_period, std::move(pilots)) {}

  /// Plays on from a history. To watch that instead, call `start_replay`.
  BasicSession(engine::History<G> history, Duration tick_period, std::vector<Pilot> pilots = {})
      : Base(std::move(history), tick_period), pilots_(std::move(pilots)) {}

  /// Queues a turn for a snake. Of those during a countdown, only the last counts. It is ignored in
  /// a pause, a replay, after the end, and for a snake that is eliminated.
  void steer(int snake, Input input) {
    const Snake now = this->state().position().snake(snake);
    if (!now.alive()) return;
    const bool has_neck = now.head != now.tail;
    this->queue_turn(static_cast<std::size_t>(snake), input, has_neck ? now.heading : Input::none);
  }

  /// Lets time pass, and plays the turns that are due. Returns how many it played.
  int elapse(Duration elapsed) {
    return Base::elapse(elapsed, [&](const G& game) { return next_moves(game.position()); });
  }

  /// As `engine::Session::set_state`. A snake that is revived or turned forgets its queued turns.
  void set_state(G game) {
    const Position& before = this->state().position();
    const Position& after = game.position();
    for (int snake = 0; snake < before.snake_count(); ++snake) {
      const bool goes_on = snake < after.snake_count() && before.snake(snake).alive() &&
                           before.snake(snake).heading == after.snake(snake).heading;
      if (!goes_on) this->forget_turns_of(static_cast<std::size_t>(snake));
    }
    Base::set_state(std::move(game));
  }

  /// Lets this pilot steer a snake from now on, or the keys if it is empty.
  void set_pilot(int snake, Pilot pilot) {
    static_cast<void>(this->state().position().snake(snake));  // It refuses a bad number.
    pilots_.resize(max_snakes);
    pilots_[static_cast<std::size_t>(snake)] = std::move(pilot);
  }

  /// What the turn from `previous()` to `state()` did to a snake.
  [[nodiscard]] EventCells event_cells(int snake) const {
    const std::size_t played = this->ticks_played();
    const Moves last = played == 0 ? Moves{} : this->history().moves()[played - 1];
    return arena::event_cells(this->previous().position(), last, this->state().position(), snake);
  }

 private:
  Moves next_moves(const Position& position) {
    Moves moves;
    for (int snake = 0; snake < position.snake_count(); ++snake) {
      const auto number = static_cast<std::size_t>(snake);
      const Input pressed = this->next_turn(number);
      if (!position.snake(snake).alive()) continue;
      const bool has_pilot = number < pilots_.size() && pilots_[number];
      moves[snake] = has_pilot ? pilots_[number](position, snake) : pressed;
    }
    return moves;
  }

  std::vector<Pilot> pilots_;
};

/// The session of a State.
using Session = BasicSession<State>;

}  // namespace souiller::arena
