/// \file
/// The arena as a task, and its batch.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <tuple>

#include "souiller/arena/pilots/pilot.hpp"
#include "souiller/arena/views/observation.hpp"
#include "souiller/engine/batch.hpp"

namespace souiller::arena {

using engine::Autoreset;

/// What a turn earns a snake that took part in it: the sum of all that applies.
struct Rewards {
  double win = 1;     ///< For the winner.
  double death = -1;  ///< In a draw too.
  double meal = 0;    ///< For each point of its food.
  double turn = 0;    ///< For every turn.

  /// Their names.
  static void fields(auto& rewards, auto&& field) {
    field("win", rewards.win);
    field("death", rewards.death);
    field("meal", rewards.meal);
    field("turn", rewards.turn);
  }
};

/// The settings of a batch. `engine::BatchConfig` says more of those that every batch has.
struct BatchConfig {
  Rules rules{};                                         ///< Of every slot's game.
  std::size_t size = 1;                                  ///< The number of slots.
  Observation observation = Observation::grid;           ///< What agents see.
  int window = 11;                                       ///< The side of `Observation::window`.
  Rewards rewards{};                                     ///< What a step earns.
  std::int64_t max_episode_steps = 0;                    ///< 0: after `patience` turns.
  Autoreset autoreset_mode = Autoreset::next_step;       ///< When an episode restarts.
  bool record = false;                                   ///< Keep what a replay needs.
  int threads = 1;                                       ///< How many may step it.
  std::uint64_t memory_limit = std::uint64_t{16} << 30;  ///< In bytes.
  Generator rng{};  ///< Each episode gets a freshly seeded generator of this kind.
  std::optional<Placement> placement{};  ///< If none, `Uniform`.
};

/// What agents see of a batch. Each span has the shape (slots, snakes).
struct ObservationBuffers {
  std::span<std::byte> observations;                   ///< Those of an Observer.
  std::span<std::array<std::int8_t, 4>> action_masks;  ///< `safe_inputs`; all 1 if none is.
  std::span<std::uint8_t> health;                      ///< From 0 to `max_health`.
  std::span<std::int32_t> lengths;                     ///< As in `Snake::length`.
  std::span<Status> statuses;                          ///< As in `Snake::status`.
};

/// The arena for `engine::Batch`, with an agent for each snake. A state must have the batch's size
/// of board and number of snakes. An edit is a state of the same turn.
class Task : public engine::Task<State, BatchConfig, Input> {
 public:
  /// \cond
  using Buffers = ObservationBuffers;

  explicit Task(BatchConfig settings);

  [[nodiscard]] auto arrays() const {
    return std::tuple{engine::Array{&Buffers::observations, observer_.spec()},
                      engine::Array{&Buffers::action_masks, {"action_mask", {4}}},
                      engine::Array{&Buffers::health, {"health"}},
                      engine::Array{&Buffers::lengths, {"length"}},
                      engine::Array{&Buffers::statuses, {"status"}}};
  }
  [[nodiscard]] int agents() const { return config.rules.snakes; }
  static int action_count() { return 4; }
  static constexpr int extra_actions = 1;  // Input::none.

  [[nodiscard]] State start(std::uint64_t seed) const;
  void restart(State& state, std::size_t slot, std::uint64_t seed) const;
  static std::optional<Moves> move(const State& state, std::span<const Input> actions);
  void play(State& state, std::size_t slot, std::span<const Input> actions,
            std::span<double> rewards) const;
  void observe(const State& state, const Buffers& out) const;

  static std::int64_t patience(const State& state) { return arena::patience(state.rules()); }
  void check_state(const State& state) const;
  static bool is_edit(const State& old, const State& state) { return state.turn() == old.turn(); }

  /// The walls and the plug-ins, with no snake yet.
  [[nodiscard]] const State& blank() const { return blank_; }
  /// \endcond

 private:
  State blank_;
  Observer observer_;
};

using Outputs = engine::Outputs<ObservationBuffers>;  ///< Where a batch writes a step's results.
using OwnedOutputs = engine::OwnedOutputs<Task>;      ///< Outputs with memory of their own.
/// Many games, stepped together for agents that learn. Slot i starts as `start(rules, i)`.
using Batch = engine::Batch<Task>;

}  // namespace souiller::arena

extern template class souiller::engine::Batch<souiller::arena::Task>;
