// How good food is for the player. A cell is open if it is no wall or dropping, as for `Fair`.
#pragma once

#include <span>
#include <vector>

#include "souiller/cell.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake::detail {

/// For each cell in reading order, the fewest moves to it over open cells, or -1.
[[nodiscard]] std::vector<int> moves_from(const Board& board, Cell start);

/// Counts of foods. Each food is counted for the first of the three faults that it has.
struct Quality {
  int sealed_off = 0;  ///< No path leads there from the head.
  int too_far = 0;     ///< The shortest path takes more than the time that is left.
  int dead_end = 0;    ///< It has only one open neighbour.
  double moves = 0;    ///< The sum of the shortest paths, for all that have one.
};

/// Every food must be on a free cell.
[[nodiscard]] Quality quality_of(const Position& position, std::span<const Cell> foods);

}  // namespace souiller::snake::detail
