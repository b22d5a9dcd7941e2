#pragma once

#include <cstdint>

#include "souiller/detail/split_mix.hpp"
#include "souiller/random/pcg32.hpp"

namespace souiller::detail {

/// What draws beside a game, each with its own PCG32 stream. Users give one seed to the board, the
/// food and the pilot, and these must not draw the same numbers. A game has stream 54, and a
/// batch's choice of a start position has stream 1.
enum class Stream : std::uint8_t { crowd = 2, snake_pilot, arena_pilot, trial };

/// The seed is spread first, since PCG32's streams are correlated when they have one seed.
[[nodiscard]] constexpr Pcg32 generator_for(Stream stream, std::uint64_t seed) {
  return Pcg32{SplitMix64{seed}(), static_cast<std::uint64_t>(stream)};
}

}  // namespace souiller::detail
