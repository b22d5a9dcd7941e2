// What the sessions of one snake and of several share.
#pragma once

#include <array>
#include <cstddef>

#include "souiller/engine/session.hpp"
#include "souiller/snake/play/turn_queue.hpp"

namespace souiller::snake::detail {

/// A session with a queue of turns for each player.
template <engine::Game G, std::size_t Players>
class SteeredSession : public engine::Session<G> {
  using Base = engine::Session<G>;

 public:
  using Base::Base;

  /// Stops or restarts the clock. A pause forgets the queued turns.
  void set_paused(bool paused) {
    Base::set_paused(paused);
    if (this->paused()) forget_turns();
  }

  /// As `engine::Session::undo`. It also forgets the queued turns.
  bool undo(std::size_t ticks = 1) {
    if (!Base::undo(ticks)) return false;
    forget_turns();
    return true;
  }

  /// As `engine::Session::start_replay`. It also forgets the queued turns.
  void start_replay() {
    Base::start_replay();
    forget_turns();
  }

  /// The turn that a player's keys have queued for the next tick, or `none`.
  [[nodiscard]] Input queued_turn(std::size_t player = 0) const {
    return TurnQueue{turns_.at(player)}.pop();
  }

  /// Empties every player's queue, as between two rounds.
  void forget_turns() { turns_ = {}; }

 protected:
  void queue_turn(std::size_t player, Input input, Input heading) {
    if (this->paused() || this->over() || this->shows_replay()) return;
    if (this->countdown_left() > Base::Duration::zero()) {
      turns_[player].replace(input, heading);
    } else {
      turns_[player].push(input, heading);
    }
  }

  void forget_turns_of(std::size_t player) { turns_[player].clear(); }
  Input next_turn(std::size_t player) { return turns_[player].pop(); }

 private:
  std::array<TurnQueue, Players> turns_;
};

}  // namespace souiller::snake::detail
