/// \file
/// A task is a game as agents learn it: what they see, what they may do, and what they earn.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "souiller/detail/split_mix.hpp"
#include "souiller/engine/arrays.hpp"
#include "souiller/engine/game.hpp"

namespace souiller::engine {

/// When a batch's slot whose episode has ended starts the next. These are Gymnasium's three modes.
enum class Autoreset : std::uint8_t {
  next_step,  ///< The step after ignores its action, and earns nothing.
  same_step,  ///< At once. What the episode ended on goes to the outputs' `final`.
  disabled,   ///< Only by `reset`. To step the slot before that is an error.
};

/// The settings of any batch. `Rewards` is a struct of doubles that lists its `fields`. A game with
/// more settings derives from this, or has a struct with the same members.
template <class Rewards>
struct BatchConfig {
  std::size_t size = 1;  ///< The number of slots, each with a game of its own: at most 2^24.
  Rewards rewards{};     ///< What a step earns.
  /// An episode is truncated after so many steps. 0: as the task's `patience` says. -1: never.
  std::int64_t max_episode_steps = 0;
  Autoreset autoreset_mode = Autoreset::next_step;  ///< When an episode that has ended restarts.
  bool record = false;  ///< Keep what a replay needs: each slot's start and its actions.
  int threads = 1;      ///< Up to 256. It has no effect on the results. A small batch uses one.
  /// A batch is refused if it and two sets of its outputs would need more bytes.
  std::uint64_t memory_limit = std::uint64_t{16} << 30;
};

/// The base of a task, which adds these:
///
///     struct Buffers { std::span<...> ...; };     a span for each array
///     auto arrays() const;                        a tuple of Array; the first is the observation
///     int action_count() const;                   actions are numbered from 0
///     State start(std::uint64_t seed) const;
///     double play(State&, Action) const;          makes the move, and returns the reward
///     void observe(const State&, const Buffers&) const;
///
/// `play` must change the state just as `advance` does, since a replay holds only the moves. A
/// batch that records checks that.
///
/// It may hide any member below. Threads call a task for different slots at once.
///
/// A task that keeps data for each slot, or that must be quicker, gives these in place of `play`
/// and `observe`, and beside `start`. They work in place, so after an exception they must leave the
/// state as it was. A task with several agents needs this `play`, and `int agents() const`.
///
///     void play(State&, std::size_t slot, std::span<const Action>, std::span<double> rewards);
///     void observe(std::span<const State* const>, std::size_t first_slot, const Buffers&);
///     void restart(State&, std::size_t slot, std::uint64_t seed);
template <Game G, class Settings, class Choice = typename G::Move>
struct Task {
  using State = G;          ///< The game.
  using Config = Settings;  ///< A BatchConfig.
  using Action = Choice;    ///< What an agent chooses: an integer or an enumeration.

  /// Not explicit, so that a task needs no constructor of its own.
  Task(Config settings) : config(std::move(settings)) {}  // NOLINT(google-explicit-constructor)

  Config config;  ///< Of the batch.

  /// The move that a step's actions make, for a replay. None if they leave the game as it is.
  static std::optional<typename G::Move> move(const State& /*state*/,
                                              std::span<const Action> actions) {
    return actions[0];
  }

  /// So many actions past `action_count` are taken too, though no agent is offered them.
  static constexpr int extra_actions = 0;
  /// Whether `check_actions` is to be called.
  static bool checks_actions() { return false; }
  /// Raises an Error for a slot's actions, before any slot moves.
  static void check_actions(const State&, std::size_t /*slot*/, std::span<const Action>) {}

  /// The steps without progress after which an episode is truncated by default, or -1 for never.
  static std::int64_t patience(const State& /*state*/) { return -1; }
  /// Whether the last step was progress.
  static bool made_progress(const State& /*state*/) { return false; }

  /// Raises an Error for a state that the arrays can't show.
  static void check_state(const State& /*state*/) {}
  /// Whether a state that is put in the place of another belongs to the same episode.
  static bool is_edit(const State& old, const State& state) { return state == old; }

  /// A slot's stream of seeds, after an episode that was given this seed.
  static std::uint64_t seed_stream(std::uint64_t seed) { return seed; }
  /// The seed of the next episode. It advances the stream, by SplitMix64.
  static std::uint64_t next_seed(std::uint64_t& stream) {
    detail::SplitMix64 generator{stream};
    const std::uint64_t seed = generator();
    stream = generator.state;
    return seed;
  }

  /// Called once, when the batch is known to fit the memory: make any data for its slots.
  static void make_slots() {}
  /// Called when a slot has got a state other than by `play`.
  static void on_new_state(const State& /*state*/, std::size_t /*slot*/) {}
  /// Called in a large batch some slots before `play`, to fetch the state's memory.
  static void prefetch(const State& /*state*/) {}
};

/// Calls `change(state)`. If that `may_fail`, it works on a copy, so the state stays whole.
template <class State, class Change>
void change_atomically(State& state, bool may_fail, Change change) {
  if (!may_fail) return change(state);
  State copy = state;
  change(copy);
  state = std::move(copy);
}

}  // namespace souiller::engine
