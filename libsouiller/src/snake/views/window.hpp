#pragma once

#include <cstddef>

#include "souiller/snake/views/detail/observe_all.hpp"

namespace souiller::snake::detail {

/// Writes `window` observations: `side` rows of `side` codes each, with the head in the middle.
void write_windows(Positions positions, int side, std::span<std::byte> out);

}  // namespace souiller::snake::detail
