// Putting things on the board and taking them off, for the turn, the start and the edits.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grid/cells.hpp"
#include "souiller/arena/rules/position.hpp"

namespace souiller::arena::detail {

/// The index of a cell. Otherwise an Error says that `what` is off the board.
Index index_on_board(const Grid& grid, Cell cell, std::string_view what);

constexpr Content content_of(Square square) {
  if (is_body(square)) return Content::body;
  if (is_head(square)) return Content::head;
  if (has_food(square)) return Content::food;
  constexpr std::array rest{Content::empty, Content::wall, Content::dropping, Content::portal};
  return rest[bits_of(square) % 4];
}

inline std::string name_of_snake(std::integral auto number) {
  return "snake " + std::to_string(number);
}

/// What keeps a cell from being empty, such as "on a wall" or "on snake 2".
std::string on_what(Square square);

/// Calls `visit` with each cell of a living snake but its head, from the tail, and without repeats.
/// `visit` may change that cell's square.
template <class Visit>
void for_each_body_cell(const Game& game, const Record& snake, Visit visit) {
  const Square* const squares = game.board.squares();
  const Exits* const exits = game.map->exits.data();
  Index cell = snake.tail;
  for (int left = snake.length - snake.stack - 1; left > 0; --left) {
    const Index next = exits[cell][static_cast<std::size_t>(link_of(squares[cell]))];
    visit(cell);
    cell = next;
  }
}

/// Makes a snake that is not on the board live on these cells. An Error calls it `who`.
void lay_body(Game& game, unsigned snake, const std::vector<Cell>& body, const std::string& who);
void erase_body(Game& game, unsigned snake);

/// Takes a snake off the board.
void eliminate(Game& game, unsigned snake, Status cause, unsigned culprit = Record::nobody);

/// Step 6 of the turn. Heads that met something are not on the board yet; the survivors' then are.
void eliminate_losers(Game& game);

/// Repeats the tail so often, or takes so many from it. The length stays from 2 to `max_length`.
void change_length(Game& game, unsigned snake, std::int64_t cells);

/// The food on a cell.
struct FoodStack {
  int kind = 0;
  int count = 0;  ///< How often it is listed.
};

inline FoodStack food_at(const Board& board, Index cell) {
  if (!has_food(board.squares()[cell])) return {};
  const int details = board.food_details() == nullptr ? 0 : board.food_details()[cell];
  return {details % 16, details / 16 + 1};
}

/// Stacks on any food that is there. Raises an Error if that is of another kind, or too much.
void add_food(Game& game, Index cell, int kind);
void clear_food(Game& game, Index cell);

}  // namespace souiller::arena::detail
