// The one implementation of the snake's tick. The numbers are the steps in docs/reference/rules.md.
#pragma once

#include "souiller/detail/inlining.hpp"
#include "souiller/snake/rules/detail/game.hpp"

namespace souiller::snake::detail {

/// Steps 4 and 5: what becomes of a snake whose head makes this move.
[[nodiscard]] SOUILLER_DETAIL_INLINE Status collision(const Game& game, const Move& move) {
  if (move.edge == Edge::hit) return Status::hit_wall;
  const Content content = game.board.squares()[move.to.index()].content();
  if (content == Content::empty) [[likely]] {
    return Status::playing;
  }
  if (content == Content::wall) return Status::hit_wall;
  if (content == Content::dropping) return Status::hit_dropping;
  if (move.to.index() != game.tail || game.growth_owed > 0) return Status::hit_self;
  return game.droppings_owed > 0 ? Status::hit_dropping : Status::playing;
}

/// Steps 4 and 6: the head moves, and the tail stays, drops or leaves.
SOUILLER_DETAIL_INLINE void move_body(Game& game, const Move& move, bool eats) {
  Board& board = game.board;
  const int vacated = game.tail;
  const Square head = Square::entered(game.heading);
  board.link(game.head.index(), game.heading, move.edge);
  game.head = move.to;

  if (eats || game.growth_owed > 0) [[unlikely]] {
    board.take(move.to.index(), head);
    ++game.length;
    if (!eats) --game.growth_owed;
    return;
  }

  game.tail = board.towards_head(vacated);
  if (game.droppings_owed > 0) [[unlikely]] {
    board.replace(vacated, Square{Content::dropping});
    board.take(move.to.index(), head);
    --game.droppings_owed;
    game.events.dropped = true;
  } else {
    board.free_and_take(vacated, move.to.index(), head);
  }
}

/// Step 7.
inline void eat(Game& game) {
  const Rules& rules = *game.rules;
  ++game.meals;
  game.food = no_food;
  game.time_left = rules.time_limit;
  if (rules.meals_per_dropping > 0 && game.meals % rules.meals_per_dropping == 0) {
    ++game.droppings_owed;
  }
  game.events.ate = true;
}

inline void end(Game& game, Status cause) {
  game.status = cause;
  game.events.ended = true;
}

/// Step 9, for a game that goes on without food: wins a full board, and otherwise returns true.
[[nodiscard]] inline bool win_or_want_food(Game& game) {
  if (game.board.free_cells().size() > 0) return true;
  end(game, Status::won);
  return false;
}

/// One tick, all but the placing of food. Returns whether the placement is to be asked.
[[nodiscard]] SOUILLER_DETAIL_INLINE bool tick(Game& game, Input input) {
  require_valid(input);
  if (game.status != Status::playing) [[unlikely]] {  // 1
    return false;
  }

  ++game.tick;  // 2
  game.heading = steer(game.heading, input);
  game.events = {};

  const Move move = game.board.move(game.head, game.heading);  // 3

  if (const Status cause = collision(game, move); cause != Status::playing) [[unlikely]] {  // 4, 5
    end(game, cause);
    return false;
  }

  const bool eats = move.to.index() == game.food;
  move_body(game, move, eats);  // 6
  if (eats) eat(game);          // 7

  if (game.food != no_food) [[likely]] {  // 8
    if (game.time_left > 0 && --game.time_left == 0) end(game, Status::starved);
    return false;
  }
  return win_or_want_food(game);  // 9
}

}  // namespace souiller::snake::detail
