// A walk is a list of different cells, each next to the one before. A snake can lie along it.
#pragma once

#include <vector>

#include "souiller/random/pcg32.hpp"
#include "souiller/snake/rules/detail/board.hpp"

namespace souiller::snake::detail {

/// A random walk over most of the cells that are joined to `start`, in linear time. On a board
/// without walls it has every cell. The board must hold nothing but walls.
[[nodiscard]] std::vector<Cell> winding_walk(const Board& board, Cell start, Pcg32& rng);

/// Cuts off random U-turns, while there are any and the walk keeps at least `length` cells.
void shorten(std::vector<Cell>& walk, int length, Pcg32& rng);

}  // namespace souiller::snake::detail
