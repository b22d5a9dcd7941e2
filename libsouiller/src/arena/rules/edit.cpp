#include "souiller/arena/rules/edit.hpp"

#include <algorithm>

#include "arena/rules/pieces.hpp"

namespace souiller::arena {
namespace detail {
namespace {

Record& living_record_of(const Game& game, int snake) {
  Record& record = record_of(game, snake);
  if (record.status == Status::alive) return record;
  fail(name_of_snake(snake) + " is eliminated; place_body brings it back");
}

}  // namespace

void put_food(Position& position, Cell cell, int kind) {
  Game& game = Access::game(position);
  const int last_kind = static_cast<int>(game.map->rules.food_kinds.size()) - 1;
  require(check_range("the kind of food", kind, 0, last_kind));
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

void put_length(Position& position, int snake, int cells) {
  Game& game = Access::game(position);
  living_record_of(game, snake);
  change_length(game, static_cast<unsigned>(snake), cells);
}

void put_health(Position& position, int snake, int health) {
  Record& record = living_record_of(Access::game(position), snake);
  require(check_range("the health of " + name_of_snake(snake), health, 1, max_health));
  record.health = static_cast<std::uint8_t>(health);
}

}  // namespace detail

std::optional<Error> check_place_food(Position position, Cell cell, int kind) {
  return souiller::detail::error_of([&] { detail::put_food(position, cell, kind); });
}

std::optional<Error> check_remove_food(Position position, Cell cell) {
  return souiller::detail::error_of([&] { detail::take_food(position, cell); });
}

std::optional<Error> check_place_hazards(Position position, const std::vector<Cell>& cells) {
  return souiller::detail::error_of([&] { detail::put_hazards(position, cells); });
}

std::optional<Error> check_place_body(Position position, int snake, const std::vector<Cell>& body) {
  return souiller::detail::error_of([&] { detail::put_body(position, snake, body); });
}

std::optional<Error> check_grow(Position position, int snake, int cells) {
  return souiller::detail::error_of([&] { detail::put_length(position, snake, cells); });
}

std::optional<Error> check_set_health(Position position, int snake, int health) {
  return souiller::detail::error_of([&] { detail::put_health(position, snake, health); });
}

}  // namespace souiller::arena
