#include "souiller/snake/placement/detail/quality.hpp"

#include <algorithm>
#include <optional>

#include "grid/cells.hpp"
#include "grid/flood_fill.hpp"
#include "souiller/snake/placement/detail/fair_cells.hpp"

namespace souiller::snake::detail {
namespace {

bool is_open(const Board& board, Cell cell) {
  return board.grid().contains(cell) && !is_obstacle(board[cell]);
}

/// Across a side of two that wraps, two ways lead to one neighbour.
bool is_dead_end(const Board& board, Cell cell) {
  std::optional<Cell> exit;
  for (const Input way : directions) {
    const Cell next = board.grid().next(cell, way);
    if (!is_open(board, next)) continue;
    if (exit && *exit != next) return false;
    exit = next;
  }
  return true;
}

}  // namespace

std::vector<int> moves_from(const Board& board, Cell start) {
  const Grid& grid = board.grid();
  if (std::none_of(board.squares(), board.squares() + grid.cell_count(), is_obstacle)) {
    std::vector<int> moves(static_cast<std::size_t>(grid.cell_count()));
    for (int index = 0; int& each : moves) each = moves_between(grid, start, grid.cell(index++));
    return moves;
  }
  const auto for_each_exit = [&](int index, auto visit) {
    const Cell cell = grid.cell(index);
    for (const Input way : directions) {
      if (const Cell next = grid.next(cell, way); is_open(board, next)) visit(grid.index(next));
    }
  };
  return detail::distances_from({grid.index(start)}, grid.cell_count(), for_each_exit);
}

Quality quality_of(const Position& position, std::span<const Cell> foods) {
  const Board& board = Access::game(position).board;
  const std::vector<int> moves = moves_from(board, position.head());
  Quality quality;
  for (const Cell food : foods) {
    const int path = moves[static_cast<std::size_t>(board.grid().index(food))];
    if (path < 0) {
      ++quality.sealed_off;
      continue;
    }
    quality.moves += path;
    if (position.rules().time_limit > 0 && path > position.time_left()) {
      ++quality.too_far;
    } else if (is_dead_end(board, food)) {
      ++quality.dead_end;
    }
  }
  return quality;
}

}  // namespace souiller::snake::detail
