/// \file
/// The snake as a task, and its batch.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "souiller/engine/batch.hpp"
#include "souiller/snake/pilots/pilot.hpp"
#include "souiller/snake/views/detail/observe_all.hpp"

namespace souiller::snake {

using engine::Autoreset;

/// What a step earns: the sum of all that applies.
struct Rewards {
  double meal = 1;   ///< For each meal.
  double death = 0;  ///< A crash or starvation.
  double win = 0;    ///< For filling the board.
  double tick = 0;   ///< Every tick that is played.

  /// Their names.
  static void fields(auto& rewards, auto&& field) {
    field("meal", rewards.meal);
    field("death", rewards.death);
    field("win", rewards.win);
    field("tick", rewards.tick);
  }
};

/// The settings of a batch. `engine::BatchConfig` says more of those that every batch has.
struct BatchConfig {
  Rules rules{};         ///< Of every slot, until `set_rules` changes them.
  std::size_t size = 1;  ///< The number of slots.
  Observation observation = Observation::planes;    ///< What agents see.
  int window = 11;                                  ///< The side of `Observation::window`.
  Rewards rewards{};                                ///< What a step earns.
  std::int64_t max_episode_steps = 0;               ///< 0: after `patience` ticks with no meal.
  Autoreset autoreset_mode = Autoreset::next_step;  ///< When an episode restarts.
  bool record = false;                              ///< Keep what a replay needs.
  int threads = 1;                                  ///< How many may step it.
  std::uint64_t memory_limit = std::uint64_t{16} << 30;  ///< In bytes.
  Generator rng{};  ///< Each episode gets a freshly seeded generator of this kind.
  std::optional<Placement> placement{};  ///< If none, the `default_placement` of the rules.
};

/// What agents see of a batch. Each span has an item for each slot.
struct ObservationBuffers {
  std::span<std::byte> observations;  ///< `Observer::bytes()` for each. Planes are floats.
  /// As `action_mask` gives them, but all 1 where no move is safe.
  std::span<std::array<std::int8_t, 4>> action_masks;
  std::span<std::int64_t> scores;    ///< As in `Position::score`.
  std::span<std::int64_t> statuses;  ///< The number of each Status.
};

/// The snake for `engine::Batch`. A state's board must have the batch's size, unless the
/// observation is `window`. An edit is a state of the same tick and size.
class Task : public engine::Task<State, BatchConfig> {
 public:
  /// \cond
  using Buffers = ObservationBuffers;

  explicit Task(BatchConfig settings);

  [[nodiscard]] auto arrays() const {
    return std::tuple{engine::Array{&Buffers::observations, observer_.spec()},
                      engine::Array{&Buffers::action_masks, {"action_mask", {4}}},
                      engine::Array{&Buffers::scores, {"score"}},
                      engine::Array{&Buffers::statuses, {"status"}}};
  }
  static int action_count() { return 4; }
  static constexpr int extra_actions = 1;  // Input::none.

  [[nodiscard]] State start(std::uint64_t seed) const;
  void restart(State& state, std::size_t slot, std::uint64_t seed) const;
  void play(State& state, std::size_t slot, std::span<const Input> actions,
            std::span<double> rewards) const;
  void observe(std::span<const State* const> states, std::size_t first_slot, const Buffers& out);

  static std::int64_t patience(const State& state) { return snake::patience(state.rules()); }
  static bool made_progress(const State& state) { return state.events().ate; }
  void check_state(const Position& position) const;
  static bool is_edit(const State& old, const State& state);
  void make_slots();
  void on_new_state(const State& state, std::size_t slot);
  static void prefetch(const State& state);

  void set_starts(std::vector<Position> starts, std::span<const std::size_t> slots);
  /// The walls and the plug-ins, with no snake yet.
  [[nodiscard]] const State& blank() const { return blank_; }
  /// \endcond

 private:
  Observer observer_;
  State blank_;
  std::size_t look_ahead_;
  bool plug_ins_may_fail_ = !blank_.is_built_in();
  std::vector<detail::Trail> trails_;
  std::vector<std::shared_ptr<const std::vector<Position>>> starts_;  ///< Empty or null: `blank_`.
};

}  // namespace souiller::snake

extern template class souiller::engine::Batch<souiller::snake::Task>;

namespace souiller::snake {

using Outputs = engine::Outputs<ObservationBuffers>;  ///< Where a batch writes a step's results.
using OwnedOutputs = engine::OwnedOutputs<Task>;      ///< Outputs with memory of their own.

/// Many games, stepped together for agents that learn. Slot i starts as `start(rules, i)`.
class Batch : public engine::Batch<Task> {
 public:
  using engine::Batch<Task>::Batch;

  /// From their next reset on, these slots play under these rules.
  void set_rules(const Rules& rules, std::span<const std::size_t> slots);

  /// From their next reset on, these slots begin each episode as `resume(position, seed)`. The seed
  /// also chooses the position.
  void set_start_positions(std::vector<Position> positions, std::span<const std::size_t> slots);
};

}  // namespace souiller::snake
