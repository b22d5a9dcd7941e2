#pragma once

#include <cstddef>
#include <cstdint>

#include "souiller/engine/detail/batch.hpp"
#include "souiller/snake/rules/rules.hpp"
#include "souiller/snake/views/observation.hpp"

namespace souiller::snake {

using engine::Autoreset;

/// What a step earns: the sum of all that applies.
struct Rewards {
  double meal = 1;   ///< For each meal.
  double death = 0;  ///< A crash or starvation.
  double win = 0;    ///< For filling the board.
  double tick = 0;   ///< Every tick that is played.
};

/// The settings of a batch.
struct BatchConfig {
  /// The most slots that a batch may have.
  static constexpr std::size_t max_size = souiller::detail::max_batch_size;
  /// The most threads that a batch may use.
  static constexpr int max_threads = souiller::detail::max_batch_threads;

  Rules rules{};         ///< Of every slot, until `set_rules` changes them.
  std::size_t size = 1;  ///< The number of slots, each with a game of its own.
  Observation observation = Observation::planes;  ///< What agents see.
  int window = 11;                                ///< The side of `Observation::window`.
  Rewards rewards{};                              ///< What a step earns.
  /// An episode is truncated after so many steps. 0: after `patience` ticks with no meal. -1:
  /// never.
  std::int64_t max_episode_steps = 0;
  Autoreset autoreset = Autoreset::next_step;  ///< When an episode that has ended restarts.
  bool record = false;  ///< Keep what a replay needs. Memory then grows by a byte a tick.
  int threads = 1;      ///< It has no effect on the results. A small batch uses one.

  /// A batch is refused if it and two sets of its outputs would need more bytes.
  std::uint64_t memory_limit = std::uint64_t{16} << 30;
};

}  // namespace souiller::snake
