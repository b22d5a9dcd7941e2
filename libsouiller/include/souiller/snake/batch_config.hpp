#pragma once

#include <cstddef>
#include <cstdint>

#include "souiller/detail/batch.hpp"
#include "souiller/snake/observation.hpp"
#include "souiller/snake/rules.hpp"

namespace souiller::snake {

/// What a step earns: the sum of all that applies.
struct Rewards {
  double meal = 1;
  double death = 0;  ///< A crash or starvation.
  double win = 0;
  double tick = 0;  ///< Every tick that is played.
};

/// The modes of `engine::Autoreset`. Release 1.0 has them as a type of this namespace.
enum class Autoreset : std::uint8_t { next_step, same_step, disabled };

struct BatchConfig {
  static constexpr std::size_t max_size = souiller::detail::max_batch_size;
  static constexpr int max_threads = souiller::detail::max_batch_threads;

  Rules rules{};
  std::size_t size = 1;  ///< The number of slots, each with a game of its own.
  Observation observation = Observation::planes;
  int window = 11;  ///< The side of `Observation::window`.
  Rewards rewards{};
  std::int64_t max_episode_steps = 0;  ///< An episode is truncated after so many. 0: never.
  Autoreset autoreset = Autoreset::next_step;
  bool record = false;  ///< Keep what a replay needs. Memory then grows by a byte a tick.
  int threads = 1;      ///< It has no effect on the results. A small batch uses one.

  /// A batch is refused if it and two sets of its outputs would need more bytes.
  std::uint64_t memory_limit = std::uint64_t{16} << 30;
};

}  // namespace souiller::snake
