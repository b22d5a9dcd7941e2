#pragma once

#include <deque>
#include <set>
#include <utility>

#include "common/arena/tour.hpp"

namespace common {

/// The first move of a shortest way to a cell that is `wanted`, or else any safe move.
inline arena::Input way_to(const arena::Position& board, int snake, const auto& wanted) {
  std::deque<std::pair<souiller::Cell, arena::Input>> ahead;
  std::set<std::pair<int, int>> seen;
  arena::Input safe = arena::Input::none;
  for (const arena::Input way : arena::directions) {
    const auto next = board.neighbour(board.snake(snake).head, way);
    if (!next || board.snake_at(*next) || !board.is_safe(snake, way)) continue;
    ahead.emplace_back(*next, safe = way);
  }
  for (; !ahead.empty(); ahead.pop_front()) {
    const auto [cell, first] = ahead.front();
    if (wanted(cell)) return first;
    for (const arena::Input way : arena::directions) {
      const souiller::Cell next = board.neighbour(cell, way).value_or(souiller::Cell{-1, -1});
      const bool open =
          board.at(next) == arena::Content::empty || board.at(next) == arena::Content::food;
      if (open && seen.emplace(next.x, next.y).second) ahead.emplace_back(next, first);
    }
  }
  return safe;
}

/// Each player heads for the nearest food.
inline arena::Moves hungry_moves(const Rounds& game) {
  const arena::Position& board = game.position();
  arena::Moves moves;
  for (int snake = 0; snake < game.players(); ++snake) {
    if (!board.snake(snake).alive()) continue;
    moves[snake] =
        way_to(board, snake, [&](auto cell) { return board.food_kind_at(cell).has_value(); });
  }
  return moves;
}

}  // namespace common
