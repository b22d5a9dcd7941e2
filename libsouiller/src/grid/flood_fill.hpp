// Flood fills that move a word of cells at a time. Each takes linear time in any maze.
#pragma once

#include "grid/bit_rows.hpp"

namespace souiller::detail {

/// Takes from `open` every cell that is joined to `start`.
void flood_fill(const BitRows& rows, BitRows::Words& open, BitRows::Patch start);

/// Takes from `open` every cell that is at most `moves` from `start`.
void flood_fill_within(const BitRows& rows, BitRows::Words& open, BitRows::Patch start, int moves);

}  // namespace souiller::detail
