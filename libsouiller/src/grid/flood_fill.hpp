// Flood fills, which take linear time in any maze. The first two move a word of cells at a time.
#pragma once

#include "grid/bit_rows.hpp"

namespace souiller::detail {

/// Takes from `open` every cell that is joined to `start`.
void flood_fill(const BitRows& rows, BitRows::Words& open, BitRows::Patch start);

/// Takes from `open` every cell that is at most `moves` from `start`.
void flood_fill_within(const BitRows& rows, BitRows::Words& open, BitRows::Patch start, int moves);

/// For each of so many cells, the fewest moves to it from any of the `front`, or -1.
/// `for_each_exit(cell, visit)` visits the cells that one move may lead to.
template <class ForEachExit>
std::vector<int> distances_from(std::vector<int> front, int cells, ForEachExit for_each_exit) {
  std::vector<int> distances(static_cast<std::size_t>(cells), -1);
  for (const int cell : front) distances[static_cast<std::size_t>(cell)] = 0;
  std::vector<int> next;
  for (int moves = 1; !front.empty(); ++moves, front.swap(next), next.clear()) {
    const auto visit = [&](int cell) {
      if (distances[static_cast<std::size_t>(cell)] >= 0) return;
      distances[static_cast<std::size_t>(cell)] = moves;
      next.push_back(cell);
    };
    for (const int cell : front) for_each_exit(cell, visit);
  }
  return distances;
}

}  // namespace souiller::detail
