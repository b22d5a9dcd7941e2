#include "souiller/snake/rules/edit.hpp"

#include <algorithm>

#include "snake/rules/begin.hpp"
#include "snake/rules/messages.hpp"

namespace souiller::snake {
namespace {

using detail::error_of;

void cut_tail(detail::Game& game) {
  const int cell = game.tail;
  if (--game.length > 0) game.tail = game.board.towards_head(cell);
  game.board.release(cell);
}

bool is_dead(const detail::Game& game) {
  return game.status != Status::playing && game.status != Status::won;
}

/// A living snake has won just if the board is full.
void set_status_of_living(detail::Game& game) {
  game.events.ended = game.board.free_cells().size() == 0;
  game.status = game.events.ended ? Status::won : Status::playing;
}

}  // namespace

void detail::put_body(Position& position, const std::vector<Cell>& body) {
  Game& game = Access::game(position);
  while (game.length > 0) cut_tail(game);
  lay_body(game, body);
  if (game.food != no_food && !game.board.free_cells().contains(game.food)) game.food = no_food;
  if (game.time_left == 0) game.time_left = game.rules->time_limit;
  game.growth_owed = 0;
  set_status_of_living(game);
}

void detail::change_length(Position& position, int cells) {
  Game& game = Access::game(position);
  if (is_dead(game)) return;
  std::int64_t owed = std::int64_t{game.growth_owed} + cells;
  for (; owed < 0 && game.length > 1; ++owed) cut_tail(game);
  game.growth_owed =
      static_cast<int>(std::clamp<std::int64_t>(owed, 0, game.board.grid().cell_count()));
  set_status_of_living(game);
}

void detail::put_time_left(Position& position, int ticks) {
  require_range("time_left", ticks, position.rules().time_limit > 0 ? 1 : 0);
  if (!is_dead(Access::game(position))) Access::game(position).time_left = ticks;
}

void detail::put_walls(Position& position, const std::vector<Cell>& walls) {
  Rules rules = position.rules();
  rules.walls = walls;
  const Body body = position.body();
  Position walled = arrange(rules, {body.begin(), body.end()}, position.droppings());
  Game& game = Access::game(position);
  if (position.food() && !walled.is_free(*position.food())) game.food = no_food;
  game.rules = Access::game(walled).rules;
  game.sealed = Access::game(walled).sealed;
  game.board = std::move(Access::game(walled).board);
  if (!is_dead(game)) set_status_of_living(game);
}

std::optional<Error> check_place_body(const Position& position, const std::vector<Cell>& body) {
  return error_of([&] { static_cast<void>(place_body(position, body)); });
}

std::optional<Error> check_place_food(const Position& position, std::optional<Cell> cell) {
  return error_of([&] { static_cast<void>(place_food(position, cell)); });
}

std::optional<Error> check_place_walls(const Position& position, const std::vector<Cell>& walls) {
  return error_of([&] { static_cast<void>(place_walls(position, walls)); });
}

std::optional<Error> check_set_time_left(const Position& position, int ticks) {
  return error_of([&] { static_cast<void>(set_time_left(position, ticks)); });
}

}  // namespace souiller::snake
