#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "souiller/arena/batch/batch_config.hpp"
#include "souiller/arena/pilots/pilot.hpp"
#include "souiller/detail/thread_pool.hpp"

namespace souiller::arena {

/// Many games, stepped together for agents that learn. Slot i starts as `start(rules, i)`.
/// A batch is a value, and no slot has any effect on another.
class Batch {
 public:
  /// Each episode gets this placement, and a freshly seeded generator of this kind.
  explicit Batch(BatchConfig settings, Generator rng = {}, Placement placement = {});

  /// The number of slots.
  [[nodiscard]] std::size_t size() const { return slots_.size(); }
  /// The settings that the batch was made with.
  [[nodiscard]] const BatchConfig& config() const { return config_; }

  /// A slot's game. An index past the last slot is an Error.
  [[nodiscard]] const State& state(std::size_t index) const;

  /// Lets a slot go on from `state`, which must have this batch's size of board and of snakes. If
  /// its episode had ended, this begins a new one. But an edit, which is a state of the same turn,
  /// stays in its episode, and so never undoes a truncation.
  void set_state(std::size_t index, State state);

  /// Starts an episode: `start(rules, seed)`, or without a seed the next of the slot's own stream.
  void reset(std::size_t index, std::optional<std::uint64_t> seed = std::nullopt);

  /// Writes what every slot shows now.
  void observe(const ObservationBuffers& buffers) const;

  /// One turn in every slot. `actions` has the shape (slots, snakes). Bad arguments raise an Error
  /// before any slot has moved. If a plug-in of your own fails, each slot has made all of its turn
  /// or none, and the batch refuses to step until every slot has been reset or set.
  void step(std::span<const Input> actions, const Outputs& outputs);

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

  void start_episode(Slot& slot, std::uint64_t seed, std::uint64_t seed_stream);

  void start_next_episode(Slot& slot);

  void step_slot(std::size_t index, std::span<const Input> actions, const Outputs& outputs);

  BatchConfig config_;
  std::int64_t step_limit_ =
      config_.max_episode_steps != 0 ? config_.max_episode_steps : patience(config_.rules);
  std::uint64_t entropy_ = 0;
  souiller::detail::CutShort cut_short_;
  State blank_;  ///< The walls and the plug-ins, with no snake yet.
  bool plug_ins_may_fail_ = !blank_.is_built_in();
  std::vector<Slot> slots_;
  souiller::detail::ThreadPool pool_;
};

}  // namespace souiller::arena
