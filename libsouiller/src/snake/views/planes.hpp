#pragma once

#include "souiller/snake/views/detail/observe_all.hpp"

namespace souiller::snake::detail {

/// Writes the `planes` observation. The last two are as in PlanesAids, and may be null.
void write_planes(const Game& game, float* out, Trail* trail, const std::byte* next_out);

}  // namespace souiller::snake::detail
