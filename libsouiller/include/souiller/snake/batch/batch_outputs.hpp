#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "souiller/snake/batch/batch_config.hpp"

namespace souiller::snake {

/// What agents see of a batch. Each span has an item for each slot.
struct ObservationBuffers {
  std::span<std::byte> observations;  ///< `Observer::bytes()` for each. Planes are floats.
  /// As `action_mask` gives them, but all 1 where no move is safe.
  std::span<std::array<std::int8_t, 4>> action_masks;
  std::span<std::int64_t> scores;  ///< As in `Position::score`.
  std::span<Status> statuses;      ///< As in `Position::status`.
};

/// Where a batch writes a step's results. The caller owns the memory.
struct Outputs {
  ObservationBuffers now;  ///< What the slots show after the step.
  ObservationBuffers
      final;  ///< Only for `Autoreset::same_step`, and only written for slots that ended.
  std::span<double> rewards;           ///< What the step earned.
  std::span<std::uint8_t> terminated;  ///< 1 if the game has ended, and otherwise 0.
  std::span<std::uint8_t> truncated;   ///< 1 at the limit of `max_episode_steps`.
};

/// Outputs with memory of their own.
class OwnedOutputs : public Outputs {
 public:
  /// Sized for a batch with these settings.
  explicit OwnedOutputs(const BatchConfig& config);

 private:
  souiller::detail::SpanMemory memory_;
};

}  // namespace souiller::snake
