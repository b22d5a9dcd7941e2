#include "snake/pilots/streets.hpp"

#include <algorithm>
#include <cstddef>

namespace souiller::snake::detail {
namespace {

constexpr std::size_t ring_exit = 0;
constexpr std::size_t junction_exit = 1;

/// The first and last coordinate of a block. The last block of an odd side is three cells long.
std::pair<int, int> block_span(int coordinate, int side) {
  const int first = std::min(coordinate / 2, side / 2 - 1) * 2;
  return {first, first + 3 == side ? first + 2 : first + 1};
}

/// Anticlockwise round each block. A block of 3 x 3 would miss its centre, so with two odd sides
/// the last row is left out of the blocks, and is a ring round the wrapping board.
Input way_round_ring(Grid grid, Cell cell) {
  const int block_rows = grid.height - grid.cell_count() % 2;
  if (cell.y == block_rows) return Input::left;
  const auto [left, right] = block_span(cell.x, grid.width);
  const auto [top, bottom] = block_span(cell.y, block_rows);
  if (cell.x == left && cell.y < bottom) return Input::down;
  if (cell.y == bottom && cell.x < right) return Input::right;
  return cell.y > top ? Input::up : Input::left;
}

}  // namespace

Streets::Streets(Grid grid)
    : exits_(grid.cell_count()),
      entries_(grid.cell_count()),
      loops_(grid.cell_count()),
      place_count_(grid.cell_count()) {
  lay_rings(grid);
  lay_junctions(grid);
  for (int cell = 0; cell < exits_.size(); ++cell) {
    for (const std::size_t exit : {ring_exit, junction_exit})
      entries_[exits_[cell][exit]][exit] = cell;
  }
  number_loops();
}

void Streets::lay_rings(Grid grid) {
  for (int index = 0; index < exits_.size(); ++index) {
    const Cell cell = grid.cell(index);
    exits_[index].fill(grid.index(grid.next(cell, way_round_ring(grid, cell))));
  }
}

// None crosses the board's edge: that keeps the graph plane.
void Streets::lay_junctions(Grid grid) {
  const auto junction = [&](Cell a, Cell b) {
    exits_[grid.index(a)][junction_exit] = exits_[grid.index(b)][ring_exit];
    exits_[grid.index(b)][junction_exit] = exits_[grid.index(a)][ring_exit];
  };
  const bool last_row_is_ring = grid.cell_count() % 2 != 0;
  for (int y = 0; y + 1 < grid.height; y += 2) {
    for (int x = 0; x + 1 < grid.width; x += 2) {
      if (x + 3 < grid.width) junction({x + 1, y + 1}, {x + 2, y});
      if (y + 3 < grid.height || last_row_is_ring) junction({x, y + 1}, {x + 1, y + 2});
    }
  }
}

// A step along a ring comes to a new face, and a step across to a new ring.
void Streets::number_loops() {
  for (const std::size_t exit : {ring_exit, junction_exit}) {
    for (int first = 0; first < loops_.size(); ++first) {
      if (loops_[first][exit] != 0) continue;
      for (int cell = first; loops_[cell][exit] == 0; cell = exits_[cell][1 - exit]) {
        loops_[cell][exit] = place_count_;
      }
      ++place_count_;
    }
  }
}

}  // namespace souiller::snake::detail
