#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "souiller/arena/rules/snake.hpp"
#include "souiller/engine/detail/batch.hpp"

namespace souiller::arena {

using engine::Autoreset;

/// What a turn earns a snake that took part in it: the sum of all that applies.
struct Rewards {
  double win = 1;     ///< For the last snake alive.
  double death = -1;  ///< In a draw too.
  double meal = 0;    ///< For each point of its food.
  double turn = 0;    ///< For every turn.
};

/// The settings of a batch.
struct BatchConfig {
  /// The most slots that a batch may have.
  static constexpr std::size_t max_size = souiller::detail::max_batch_size;
  /// The most threads that a batch may use.
  static constexpr int max_threads = souiller::detail::max_batch_threads;

  Rules rules{};         ///< Of every slot's game.
  std::size_t size = 1;  ///< The number of slots, each with a game of its own.
  Rewards rewards{};     ///< What a turn earns.
  /// An episode is truncated after so many steps. 0: after `patience` turns. -1: never.
  std::int64_t max_episode_steps = 0;
  Autoreset autoreset = Autoreset::next_step;  ///< When an episode that has ended restarts.
  int threads = 1;                             ///< It has no effect on the results.

  /// A batch is refused if it and two sets of its outputs would need more bytes.
  std::uint64_t memory_limit = std::uint64_t{16} << 30;
};

/// What agents see of a batch. Each span has the shape (slots, snakes).
struct ObservationBuffers {
  std::span<std::uint8_t> grids;                       ///< Each item is a grid of `observe`.
  std::span<std::array<std::int8_t, 4>> action_masks;  ///< `safe_inputs`; all 1 if none is.
  std::span<std::uint8_t> health;                      ///< From 0 to `max_health`.
  std::span<std::int32_t> lengths;                     ///< As in `Snake::length`.
  std::span<Status> statuses;                          ///< As in `Snake::status`.
};

/// Where a batch writes a step's results. The caller owns the memory.
struct Outputs {
  ObservationBuffers now;     ///< What the slots show after the step.
  ObservationBuffers final;   ///< Only for `Autoreset::same_step`, and for the slots that ended.
  std::span<double> rewards;  ///< (slots, snakes)
  std::span<std::uint8_t> terminated;  ///< For each slot, 1 if its game has ended.
  std::span<std::uint8_t> truncated;   ///< For each slot, 1 at the limit of its steps.
};

/// Outputs with memory of their own.
class OwnedOutputs : public Outputs {
 public:
  /// Sized for a batch with these settings.
  explicit OwnedOutputs(const BatchConfig& config);

 private:
  souiller::detail::SpanMemory memory_;
};

}  // namespace souiller::arena
