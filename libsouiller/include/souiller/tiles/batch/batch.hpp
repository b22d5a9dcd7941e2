/// \file
/// The tiles as a task, and their batch.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "souiller/engine/batch.hpp"
#include "souiller/tiles/rules/step.hpp"
#include "souiller/tiles/views/detail/actions.hpp"

namespace souiller::tiles {

using engine::Autoreset;

/// What a step earns: the sum of all that applies.
struct Rewards {
  double pair = 1;     ///< For each pair that is removed.
  double win = 0;      ///< For the last pair.
  double stuck = 0;    ///< For a pair that leaves tiles but no move.
  double illegal = 0;  ///< For an action that is no legal move.

  /// Their names.
  static void fields(auto& rewards, auto&& field) {
    field("pair", rewards.pair);
    field("win", rewards.win);
    field("stuck", rewards.stuck);
    field("illegal", rewards.illegal);
  }
};

/// The settings of a batch. `engine::BatchConfig` says more of those that every batch has.
struct BatchConfig {
  Layout layout;         ///< Of every slot's game.
  std::size_t size = 1;  ///< The number of slots.
  bool solvable = true;  ///< As for `deal`.
  /// Whether an illegal action is an Error while there is a legal one. If not, it changes nothing.
  bool strict = false;
  Rewards rewards{};                                     ///< What a step earns.
  std::int64_t max_episode_steps = 0;                    ///< 0: never.
  Autoreset autoreset_mode = Autoreset::next_step;       ///< When an episode restarts.
  bool record = false;                                   ///< Keep what a replay needs.
  int threads = 1;                                       ///< How many may step it.
  std::uint64_t memory_limit = std::uint64_t{16} << 30;  ///< In bytes.
};

/// What agents see of a batch, slot after slot.
struct ObservationBuffers {
  std::span<std::uint8_t> observations;  ///< Those of `observe`: two bytes for each tile.
  std::span<std::int8_t> action_masks;   ///< Those of `action_mask`; all 1 if none is legal.
  std::span<bool> illegal;               ///< Whether the action of this step was.
  std::span<std::int64_t> statuses;      ///< The number of each Status.
  std::span<std::int64_t> tiles_left;    ///< As in `State::tiles_left`.
};

/// The tiles for `engine::Batch`. A state must have as many tiles and faces as the batch's deals.
/// An edit is such as a reshuffle of the tiles that are left.
class Task : public engine::Task<State, BatchConfig, std::uint16_t> {
 public:
  /// \cond
  using Buffers = ObservationBuffers;

  explicit Task(BatchConfig settings);

  [[nodiscard]] auto arrays() const {
    const auto tiles = static_cast<std::size_t>(config.layout.tile_count());
    const auto actions = static_cast<std::size_t>(action_count());
    return std::tuple{
        engine::Array{&Buffers::observations, {"observation", {tiles, 2}, 0, max_faces - 1}},
        engine::Array{&Buffers::action_masks, {"action_mask", {actions}}},
        engine::Array{&Buffers::illegal, {"illegal"}},
        engine::Array{&Buffers::statuses, {"status"}},
        engine::Array{&Buffers::tiles_left, {"tiles_left"}}};
  }
  [[nodiscard]] int action_count() const { return any_deal_.count(); }

  [[nodiscard]] State start(std::uint64_t seed) const;
  static std::optional<Move> move(const State& state, std::span<const Action> actions);
  void play(State& state, std::size_t slot, std::span<const Action> actions,
            std::span<double> rewards);
  void observe(std::span<const State* const> states, std::size_t first_slot, const Buffers& out);

  [[nodiscard]] bool checks_actions() const { return config.strict; }
  void check_actions(const State& state, std::size_t slot, std::span<const Action> actions) const;
  void check_state(const State& state) const;
  static bool is_edit(const State& old, const State& state);
  static std::uint64_t seed_stream(std::uint64_t seed);
  static std::uint64_t next_seed(std::uint64_t& stream);
  void make_slots() { slots_.resize(config.size, {any_deal_}); }
  void on_new_state(const State& state, std::size_t slot) {
    slots_[slot] = {detail::Actions{state}};
  }
  /// \endcond

 private:
  struct Slot {
    detail::Actions actions;
    bool was_illegal = false;  ///< Until it has been shown.
  };

  detail::Actions any_deal_;
  std::vector<Slot> slots_;
};

using Outputs = engine::Outputs<ObservationBuffers>;  ///< Where a batch writes a step's results.
using OwnedOutputs = engine::OwnedOutputs<Task>;      ///< Outputs with memory of their own.
/// Many games on one layout, stepped together for agents that learn. Slot i starts as the deal of
/// `Pcg32{i}`.
using Batch = engine::Batch<Task>;

}  // namespace souiller::tiles

extern template class souiller::engine::Batch<souiller::tiles::Task>;
