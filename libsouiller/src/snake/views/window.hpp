#pragma once

#include <cstddef>

#include "souiller/snake/detail/game.hpp"

namespace souiller::snake::detail {

/// Writes the `window` observation: `side` rows of `side` codes, with the head in the middle.
void write_window(const Game& game, int side, std::byte* out);

}  // namespace souiller::snake::detail
