#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "souiller/arena/batch_config.hpp"
#include "souiller/arena/pilot.hpp"
#include "souiller/arena/start.hpp"
#include "souiller/detail/thread_pool.hpp"

namespace souiller::arena {

namespace detail {

// Each raises an Error that names what is wrong.
BatchConfig checked(BatchConfig config, std::size_t slot_bytes);
void check_shape(const BatchConfig& config, const Position& position);
void check_buffers(const BatchConfig& config, const ObservationBuffers& buffers);
void check_step(const BatchConfig& config, std::span<const Input> actions, const Outputs& outputs);

void show(const Position& position, std::size_t slot, const ObservationBuffers& buffers);

/// What the last turn earned each snake. `were_alive` has a bit for each that took part.
void write_rewards(const Game& game, unsigned were_alive, const Rewards& rewards,
                   std::span<double> earned);

}  // namespace detail

/// Many games, stepped together for agents that learn. Slot i starts as `start(rules, i)`.
/// A batch is a value, and no slot has any effect on another.
template <class Rng, class Place>
class BasicBatch {
 public:
  using State = BasicState<Rng, Place>;  ///< The type of each slot's game.

  /// Each episode gets this placement, and a freshly seeded generator of this kind.
  explicit BasicBatch(BatchConfig settings, Rng rng = {}, Place place = {})
      : config_(detail::checked(std::move(settings), sizeof(Slot))),
        blank_(detail::empty_board(config_.rules), std::move(rng), std::move(place)),
        slots_(config_.size, Slot{blank_}),
        pool_(config_.threads) {
    for (std::size_t index = 0; index < size(); ++index) reset(index, index);
  }

  /// The number of slots.
  [[nodiscard]] std::size_t size() const { return slots_.size(); }
  /// The settings that the batch was made with.
  [[nodiscard]] const BatchConfig& config() const { return config_; }

  /// A slot's game. An index past the last slot is an Error.
  [[nodiscard]] const State& state(std::size_t index) const {
    souiller::detail::check_slot(size(), index);
    return slots_[index].state;
  }

  /// Lets a slot go on from `state`, which must have this batch's size of board and of snakes. If
  /// its episode had ended, this begins a new one. But an edit, which is a state of the same turn,
  /// stays in its episode, and so never undoes a truncation.
  void set_state(std::size_t index, State state) {
    souiller::detail::check_slot(size(), index);
    detail::check_shape(config_, state);
    Slot& slot = slots_[index];
    souiller::detail::go_on(slot, state.turn() == slot.state.turn(), step_limit_);
    slot.state = std::move(state);
    cut_short_.set(size(), index, false);
  }

  /// Starts an episode: `start(rules, seed)`, or without a seed the next of the slot's own stream.
  void reset(std::size_t index, std::optional<std::uint64_t> seed = std::nullopt) {
    souiller::detail::check_slot(size(), index);
    if (seed) {
      start_episode(slots_[index], *seed, *seed);
    } else {
      start_next_episode(slots_[index]);
    }
    cut_short_.set(size(), index, false);
  }

  /// Writes what every slot shows now.
  void observe(const ObservationBuffers& buffers) const {
    detail::check_buffers(config_, buffers);
    for (std::size_t index = 0; index < size(); ++index) {
      detail::show(slots_[index].state, index, buffers);
    }
  }

  /// One turn in every slot. `actions` has the shape (slots, snakes). Bad arguments raise an Error
  /// before any slot has moved. If a plug-in of your own fails, each slot has made all of its turn
  /// or none, and the batch refuses to step until every slot has been reset or set.
  void step(std::span<const Input> actions, const Outputs& outputs) {
    detail::check_step(config_, actions, outputs);
    souiller::detail::require_running(slots_, config_.autoreset, cut_short_);
    constexpr std::size_t grain = 32;  // About five microseconds of work on 11 x 11.
    cut_short_.begin_step();
    pool_.run(size(), grain, [&](std::size_t begin, std::size_t end) {
      for (std::size_t index = begin; index < end; ++index) step_slot(index, actions, outputs);
    });
    cut_short_.end_step();
  }

 private:
  friend souiller::detail::BatchAccess;

  struct Slot {
    State state;
    std::uint64_t seed_stream = 0;  ///< The state of the SplitMix64 that seeds later episodes.
    std::int64_t steps = 0;         ///< In this episode.
    bool finished = false;          ///< The episode has ended, and waits for its reset.
  };

  template <class Visit>
  void for_each_state(Visit visit) const {
    visit(blank_);
    for (const Slot& each : slots_) visit(each.state);
  }

  /// Calls `apply(state)`, and leaves the state as it was if a plug-in fails in that.
  template <class Apply>
  void change(State& state, Apply apply) const {
    if (!plug_ins_may_fail_) return apply(state);
    State copy = state;
    apply(copy);
    state = std::move(copy);
  }

  void start_episode(Slot& slot, std::uint64_t seed, std::uint64_t seed_stream) {
    change(slot.state, [&](State& state) {
      state = blank_;  // Into the memory that it has.
      detail::Access::rng(state) = souiller::detail::reseeded(blank_.rng(), seed);
      detail::begin(state);
    });
    slot.seed_stream = seed_stream;
    slot.steps = 0;
    slot.finished = false;
  }

  void start_next_episode(Slot& slot) {
    std::uint64_t stream = slot.seed_stream + entropy_;
    const std::uint64_t seed = souiller::detail::next_seed(stream);
    start_episode(slot, seed, stream);
  }

  void step_slot(std::size_t index, std::span<const Input> actions, const Outputs& outputs) {
    Slot& slot = slots_[index];
    const auto snakes = static_cast<std::size_t>(config_.rules.snakes);
    const std::span<double> rewards = outputs.rewards.subspan(index * snakes, snakes);
    std::fill(rewards.begin(), rewards.end(), 0);
    const auto play = [&] {
      const detail::Game& game = detail::Access::game(slot.state);
      const unsigned were_alive = game.over() ? 0 : game.alive;
      Moves moves;
      for (std::size_t snake = 0; snake < snakes; ++snake) {
        moves[snake] = actions[index * snakes + snake];
      }
      change(slot.state, [&](State& state) { arena::advance(state, moves); });
      detail::write_rewards(game, were_alive, config_.rewards, rewards);
      return game.over();
    };
    const auto [terminated, truncated] = souiller::detail::step_episode(
        slot, config_.autoreset, step_limit_, play,
        [&] { detail::show(slot.state, index, outputs.final); }, [&] { start_next_episode(slot); });
    outputs.terminated[index] = static_cast<std::uint8_t>(terminated);
    outputs.truncated[index] = static_cast<std::uint8_t>(truncated);
    detail::show(slot.state, index, outputs.now);
  }

  BatchConfig config_;
  std::int64_t step_limit_ =
      config_.max_episode_steps != 0 ? config_.max_episode_steps : patience(config_.rules);
  bool plug_ins_may_fail_ = !std::same_as<State, arena::State>;
  std::uint64_t entropy_ = 0;
  souiller::detail::CutShort cut_short_;
  State blank_;  ///< The walls and the plug-ins, with no snake yet.
  std::vector<Slot> slots_;
  souiller::detail::ThreadPool pool_;
};

/// A batch with any built-in generator and placement.
using Batch = BasicBatch<Generator, Placement>;

}  // namespace souiller::arena
