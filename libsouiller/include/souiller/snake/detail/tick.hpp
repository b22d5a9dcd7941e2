// The one implementation of the snake's tick. The numbers are the steps in docs/rules.md.
#pragma once

#include "souiller/snake/detail/game.hpp"

namespace souiller::snake::detail {

/// Steps 4 and 5: what becomes of a snake whose head goes to `target`.
[[nodiscard]] inline Status fate(const Game& game, Cell target) {
  if (!game.board.grid().contains(target)) return Status::hit_wall;
  const Content content = game.board[target].content();
  if (content == Content::empty) [[likely]] {
    return Status::playing;
  }
  if (content == Content::wall) return Status::hit_wall;
  if (content == Content::dropping) return Status::hit_dropping;
  if (target != game.tail || game.growth_owed > 0) return Status::hit_self;
  return game.droppings_owed > 0 ? Status::hit_dropping : Status::playing;
}

/// Steps 4 and 6: the head goes to `target`, and the tail stays, drops or leaves.
inline void crawl(Game& game, Cell target, bool eats) {
  Board& board = game.board;
  board.replace(game.head, board[game.head].left(game.heading));
  game.head = target;
  const Square head = Square::entered(game.heading);

  if (eats || game.growth_owed > 0) [[unlikely]] {
    board.take(target, head);
    ++game.length;
    if (!eats) --game.growth_owed;
    return;
  }

  const Cell vacated = game.tail;
  game.tail = board.grid().next(vacated, board[vacated].towards_head());
  if (game.droppings_owed > 0) [[unlikely]] {
    board.replace(vacated, Square{Content::dropping});
    board.take(target, head);
    --game.droppings_owed;
    game.events.dropped = true;
  } else {
    board.free_and_take(vacated, target, head);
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

/// Step 9: wins a full board, and says whether the placement is to be asked.
[[nodiscard]] inline bool win_or_want_food(Game& game) {
  if (game.status != Status::playing || game.food != no_food) return false;
  if (game.board.free_cells().size() > 0) return true;
  end(game, Status::won);
  return false;
}

/// One tick, all but the placing of food. Returns whether the placement is to be asked.
[[nodiscard]] inline bool tick(Game& game, Input input) {
  require_valid(input);
  if (game.status != Status::playing) return false;  // 1

  ++game.tick;  // 2
  game.heading = steer(game.heading, input);
  game.events = {};

  const Cell target = game.board.grid().next(game.head, game.heading);  // 3

  if (const Status cause = fate(game, target); cause != Status::playing) {  // 4, 5
    end(game, cause);
    return false;
  }

  const bool eats = target == game.food;
  crawl(game, target, eats);  // 6

  if (eats) {
    eat(game);  // 7
  } else if (game.time_left > 0 && game.food != no_food && --game.time_left == 0) {
    end(game, Status::starved);  // 8
  }

  return win_or_want_food(game);  // 9
}

}  // namespace souiller::snake::detail
