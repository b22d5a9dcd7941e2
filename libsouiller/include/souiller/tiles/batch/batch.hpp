#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "souiller/detail/thread_pool.hpp"
#include "souiller/engine/detail/batch.hpp"
#include "souiller/random/pcg32.hpp"
#include "souiller/tiles/views/detail/actions.hpp"

namespace souiller::tiles {

using engine::Autoreset;

/// The settings of a batch.
struct BatchConfig {
  Layout layout;         ///< Of every slot's game.
  std::size_t size = 1;  ///< The number of slots, each with a game of its own.
  bool solvable = true;  ///< As for `deal`.
  /// Whether an illegal action is an Error while there is a legal one. If not, it changes nothing.
  bool strict = false;
  std::int64_t max_episode_steps = 0;          ///< An episode is truncated after so many. 0: never.
  Autoreset autoreset = Autoreset::next_step;  ///< When an episode that has ended restarts.
  int threads = 1;                             ///< It has no effect on the results.

  /// A batch is refused if it and two sets of its outputs would need more bytes.
  std::uint64_t memory_limit = std::uint64_t{16} << 30;
};

/// What agents see of a batch, slot after slot.
struct ObservationBuffers {
  std::span<std::uint8_t> observations;  ///< Those of `observe`: two bytes for each tile.
  std::span<std::int8_t> action_masks;   ///< Those of `action_mask`; all 1 if none is legal.
  std::span<std::uint8_t> illegal;       ///< 1 if the last action was.
  std::span<Status> statuses;            ///< As in `State::status`.
  std::span<std::int64_t> tiles_left;    ///< As in `State::tiles_left`.
};

/// Where a batch writes a step's results. The caller owns the memory.
struct Outputs {
  ObservationBuffers now;     ///< What the slots show after the step.
  ObservationBuffers final;   ///< Only for `Autoreset::same_step`, and for the slots that ended.
  std::span<double> rewards;  ///< 1 for a pair, and otherwise 0.
  std::span<std::uint8_t> terminated;  ///< 1 if the game is won or stuck.
  std::span<std::uint8_t> truncated;   ///< 1 at `max_episode_steps`.
};

/// Many games on one layout, stepped together for agents that learn. Slot i starts as the deal of
/// `Pcg32{i}`. A batch is a value, and no slot has any effect on another.
class Batch {
 public:
  /// One game, with all that decides its later episodes.
  struct Slot {
    State state;             ///< The game as it stands now.
    Pcg32 seeds{};           ///< It gives the seeds of later deals.
    std::int64_t steps = 0;  ///< In this episode.
    bool finished = false;   ///< The episode has ended, and waits for its reset.
  };

  /// Raises an Error for settings that are out of range.
  explicit Batch(BatchConfig settings);

  /// The number of slots.
  [[nodiscard]] std::size_t size() const { return slots_.size(); }
  /// The settings that the batch was made with.
  [[nodiscard]] const BatchConfig& config() const { return config_; }
  /// How many actions each slot has.
  [[nodiscard]] int action_count() const { return actions_.front().count(); }
  /// One slot. An index past the last is an Error.
  [[nodiscard]] const Slot& slot(std::size_t index) const;

  /// Lets a slot go on from `state`, which must have as many tiles and faces as the batch's deals.
  /// If its episode had ended, this begins a new one. But an edit, such as a reshuffle of the tiles
  /// that are left, stays in its episode, and so never undoes a truncation.
  void set_state(std::size_t index, const State& state);

  /// Starts an episode: the deal of `Pcg32{seed}`, or without a seed the next of the slot's own
  /// stream. With a `number` it is that board, and a seed only starts the stream anew.
  void reset(std::size_t index, std::optional<std::uint64_t> seed = std::nullopt,
             std::optional<std::int64_t> number = std::nullopt);

  /// Writes what every slot shows now.
  void observe(const ObservationBuffers& buffers) const;

  /// One action in every slot. Bad arguments raise an Error before any slot has moved.
  void step(std::span<const std::uint16_t> actions, const Outputs& outputs);

 private:
  friend souiller::detail::BatchAccess;

  void set_slot(std::size_t index, Slot restored);
  void start_episode(std::size_t index, std::optional<std::uint64_t> seed,
                     std::optional<std::int64_t> number);
  void check_buffers(const ObservationBuffers& buffers) const;
  void check_step(std::span<const std::uint16_t> actions, const Outputs& outputs) const;
  void show(std::size_t index, bool illegal, const ObservationBuffers& buffers) const;
  void step_slot(std::size_t index, int action, const Outputs& outputs);

  BatchConfig config_;
  std::uint64_t entropy_ = 0;
  souiller::detail::CutShort cut_short_;
  std::vector<Slot> slots_;
  std::vector<detail::Actions> actions_;  ///< Of each slot's deal.
  souiller::detail::ThreadPool pool_;
};

/// Outputs with memory of their own.
class OwnedOutputs : public Outputs {
 public:
  /// Sized for this batch.
  explicit OwnedOutputs(const Batch& batch);

 private:
  souiller::detail::SpanMemory memory_;
};

}  // namespace souiller::tiles
