#include "arena/rules/pieces.hpp"

#include <algorithm>

namespace souiller::arena::detail {

Index index_on_board(const Grid& grid, Cell cell, std::string_view what) {
  require_on_board(grid, cell, what);
  return static_cast<Index>(grid.index(cell));
}

std::string on_what(Square square) {
  if (is_body(square) || is_head(square)) return "on " + name_of_snake(owner_of(square));
  if (has_food(square)) return "on food";
  if (square == Square::dropping) return "on a dropping";
  return square == Square::portal ? "on a portal" : "on a wall";
}

void lay_body(Game& game, unsigned snake, const std::vector<Cell>& body, const std::string& who) {
  require_range("the length of " + who, std::ssize(body), 1, max_length);
  const Map& map = *game.map;
  Square* const squares = game.board.squares();
  Record& record = game.board.snakes()[snake];
  std::size_t cells = body.size();
  while (cells > 1 && body[cells - 1] == body[cells - 2]) --cells;

  record.heading = map.start_heading(snake);
  std::size_t place = 0;
  const auto refuse = [&](const std::string& cause) {
    fail("the body of " + who + " is " + cause + " at its cell " + std::to_string(place));
  };
  for (; place < cells; ++place) {
    if (!map.grid.contains(body[place])) refuse(off_board(map.grid));
    const auto cell = static_cast<Index>(map.grid.index(body[place]));
    const Input link = place == 0 ? Input::up : map.way_between(cell, record.tail);
    if (link == Input::none) refuse("broken");
    if (occupant(squares[cell]) != Square::empty) refuse(on_what(squares[cell]));
    squares[cell] =
        with_occupant(squares[cell], place == 0 ? head_square(snake) : body_square(snake, link));
    if (place == 0) record.head = cell;
    if (place == 1) record.heading = link;
    record.tail = cell;
  }
  record.length = static_cast<std::uint16_t>(body.size());
  record.stack = static_cast<std::uint16_t>(body.size() - cells);
  game.alive |= 1U << snake;
}

void erase_body(Game& game, unsigned snake) {
  Square* const squares = game.board.squares();
  const Record& record = game.board.snakes()[snake];
  const auto erase = [&](Index cell) {
    squares[cell] = with_occupant(squares[cell], Square::empty);
  };
  for_each_body_cell(game, record, erase);
  // During a turn, a head that has crashed is not on the board.
  if (occupant(squares[record.head]) == head_square(snake)) erase(record.head);
}

void change_length(Game& game, unsigned snake, std::int64_t cells) {
  Record& record = game.board.snakes()[snake];
  const auto length = static_cast<std::uint16_t>(
      std::clamp<std::int64_t>(record.length + cells, std::min<int>(record.length, 2), max_length));
  int stack = record.stack + length - record.length;
  for (; stack < 0; ++stack) {
    Square& square = game.board.squares()[record.tail];
    record.tail = game.map->exit(record.tail, link_of(square));
    square = with_occupant(square, Square::empty);
  }
  record.length = length;
  record.stack = static_cast<std::uint16_t>(stack);
}

void add_food(Game& game, Index cell, int kind) {
  const FoodStack there = food_at(game.board, cell);
  if (there.count > 0) {
    const std::string food = "the food at " + to_string(game.map->grid.cell(cell));
    if (there.kind != kind) fail(food + " is of two kinds");
    if (there.count == max_food_stack) {
      fail(food + " is listed more than " + std::to_string(max_food_stack) + " times");
    }
  }
  if (const int details = kind + 16 * there.count; details != 0) {
    game.board.need_food_details()[cell] = static_cast<std::uint8_t>(details);
  }
  game.board.squares()[cell] = with_food(game.board.squares()[cell]);
  ++game.food_count;
}

void clear_food(Game& game, Index cell) {
  game.food_count -= food_at(game.board, cell).count;
  game.board.squares()[cell] = occupant(game.board.squares()[cell]);
  if (game.board.food_details() != nullptr) game.board.food_details()[cell] = 0;
}

}  // namespace souiller::arena::detail
