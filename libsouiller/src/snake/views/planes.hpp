#pragma once

#include "souiller/snake/detail/game.hpp"

namespace souiller::snake::detail {

/// Writes the `planes` observation, and meanwhile fetches the next one's memory, if there is any.
void write_planes(const Game& game, float* out, const std::byte* next_out);

}  // namespace souiller::snake::detail
