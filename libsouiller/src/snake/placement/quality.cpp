#include "souiller/snake/placement/detail/quality.hpp"

#include <algorithm>
#include <optional>

#include "grid/cells.hpp"

namespace souiller::snake::detail {
namespace {

bool is_obstacle(Square square) {
  return square.content() == Content::wall || square.content() == Content::dropping;
}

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
  std::vector<int> moves(static_cast<std::size_t>(grid.cell_count()), no_path);
  if (std::none_of(board.squares(), board.squares() + grid.cell_count(), is_obstacle)) {
    for (int index = 0; int& each : moves) each = moves_between(grid, start, grid.cell(index++));
    return moves;
  }
  std::vector<Cell> front{start};
  std::vector<Cell> next_front;
  moves[static_cast<std::size_t>(grid.index(start))] = 0;
  for (int distance = 1; !front.empty(); ++distance) {
    for (const Cell cell : front) {
      for (const Input way : directions) {
        const Cell next = grid.next(cell, way);
        if (!is_open(board, next)) continue;
        int& found = moves[static_cast<std::size_t>(grid.index(next))];
        if (found != no_path) continue;
        found = distance;
        next_front.push_back(next);
      }
    }
    front.swap(next_front);
    next_front.clear();
  }
  return moves;
}

Quality quality_of(const Position& position, std::span<const Cell> foods) {
  const Board& board = Access::game(position).board;
  const std::vector<int> moves = moves_from(board, position.head());
  Quality quality;
  for (const Cell food : foods) {
    const int path = moves[static_cast<std::size_t>(board.grid().index(food))];
    if (path == no_path) {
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
