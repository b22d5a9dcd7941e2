#pragma once

#include "souiller/snake/detail/game.hpp"

namespace souiller::snake::detail {

/// Writes the `planes` observation.
void write_planes(const Game& game, float* out);

}  // namespace souiller::snake::detail
