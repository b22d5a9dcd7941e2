#include "souiller/arena/rules/edit.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "arena/rules/pieces.hpp"
#include "arena/rules/safe_starts.hpp"

namespace souiller::arena {
namespace detail {

void put_food(Position& position, Cell cell, int kind) {
  Game& game = Access::game(position);
  const int last_kind = static_cast<int>(game.map->rules.food_kinds.size()) - 1;
  require_range("the kind of food", kind, 0, last_kind);
  const Index index = index_on_board(game.map->grid, cell, "the food");
  if (const Square square = game.board.squares()[index]; square != Square::empty) {
    fail("the food at " + to_string(cell) + " is " + on_what(square));
  }
  add_food(game, index, kind);
}

void take_food(Position& position, Cell cell) {
  Game& game = Access::game(position);
  clear_food(game, index_on_board(game.map->grid, cell, "the food"));
}

void put_hazards(Position& position, const std::vector<Cell>& cells) {
  Game& game = Access::game(position);
  if (cells.empty() && game.board.hazards() == nullptr) return;
  std::uint8_t* const hazards = game.board.need_hazards();
  std::fill_n(hazards, game.board.layer_size(), 0);
  for (const Cell cell : cells) {
    if (hazards[index_on_board(game.map->grid, cell, "the hazard")]++ < max_hazard_stack) continue;
    fail("the hazard at " + to_string(cell) + " is listed more than " +
         std::to_string(max_hazard_stack) + " times");
  }
  if (game.map->rules.shrink_every > 0) game.next_shrink = 0;
}

void put_body(Position& position, int snake, const std::vector<Cell>& body) {
  Game& game = Access::game(position);
  Record& record = record_of(game, snake);
  if (record.status == Status::alive) {
    erase_body(game, static_cast<unsigned>(snake));
  } else {
    record = {.points = record.points};
  }
  lay_body(game, static_cast<unsigned>(snake), body, name_of_snake(snake));
}

void put_walls(Position& position, const std::vector<Cell>& walls) {
  Game& game = Access::game(position);
  Square* const squares = game.board.squares();
  Rules rules = position.rules();
  for (const Cell wall : rules.walls) squares[game.map->grid.index(wall)] = Square::empty;
  game.room += static_cast<int>(rules.walls.size());
  rules.walls = detail::as_set(walls);
  for (const Cell wall : rules.walls) {
    const Index index = index_on_board(game.map->grid, wall, "a wall");
    clear_food(game, index);
    if (squares[index] != Square::empty) {
      fail("a wall at " + to_string(wall) + " is " + on_what(squares[index]));
    }
    squares[index] = Square::wall;
    --game.room;
  }
  game.map = std::make_shared<const Map>(std::move(rules));
}

void put_snake(Position& position, const std::vector<Cell>& body) {
  Game& game = Access::game(position);
  const unsigned snake = game.board.snake_count();
  if (snake == max_snakes) {
    fail("the game has " + std::to_string(max_snakes) +
         " snakes, which is the most; those that are out count, and place_body brings one back");
  }
  game.board.add_snake();
  lay_body(game, snake, body, name_of_snake(snake));
  Record& record = game.board.snakes()[snake];
  if (record.head == record.tail) record.heading = safe_heading(game, record.head);

  // The rules list how it joined, as they list how the others started.
  Rules rules = position.rules();
  rules.snakes = static_cast<int>(snake) + 1;
  if (!rules.starts.empty()) rules.starts.resize(snake + 1, body.front());
  if (!rules.headings.empty() || record.head == record.tail) {
    rules.headings.resize(snake, Input::up);
    rules.headings.push_back(record.heading);
  }
  game.map = std::make_shared<const Map>(std::move(rules));
}

void take_snake(Position& position, int snake) {
  if (!position.snake(snake).alive()) return;
  eliminate(Access::game(position), static_cast<unsigned>(snake), Status::removed);
}

void put_length(Position& position, int snake, int cells) {
  if (!position.snake(snake).alive()) return;
  change_length(Access::game(position), static_cast<unsigned>(snake), cells);
}

void put_health(Position& position, int snake, int health) {
  Record& record = record_of(Access::game(position), snake);
  require_range("the health of " + name_of_snake(snake), health, 1, max_health);
  if (record.status == Status::alive) record.health = static_cast<std::uint8_t>(health);
}

}  // namespace detail

std::optional<Error> check_place_food(Position position, Cell cell, int kind) {
  return detail::error_of([&] { detail::put_food(position, cell, kind); });
}

std::optional<Error> check_remove_food(Position position, Cell cell) {
  return detail::error_of([&] { detail::take_food(position, cell); });
}

std::optional<Error> check_place_hazards(Position position, const std::vector<Cell>& cells) {
  return detail::error_of([&] { detail::put_hazards(position, cells); });
}

std::optional<Error> check_place_body(Position position, int snake, const std::vector<Cell>& body) {
  return detail::error_of([&] { detail::put_body(position, snake, body); });
}

std::optional<Error> check_place_walls(Position position, const std::vector<Cell>& walls) {
  return detail::error_of([&] { detail::put_walls(position, walls); });
}

std::optional<Error> check_add_snake(Position position, const std::vector<Cell>& body) {
  return detail::error_of([&] { detail::put_snake(position, body); });
}

std::optional<Error> check_remove_snake(Position position, int snake) {
  return detail::error_of([&] { detail::take_snake(position, snake); });
}

std::optional<Error> check_grow(Position position, int snake, int cells) {
  return detail::error_of([&] { detail::put_length(position, snake, cells); });
}

std::optional<Error> check_set_health(Position position, int snake, int health) {
  return detail::error_of([&] { detail::put_health(position, snake, health); });
}

}  // namespace souiller::arena
