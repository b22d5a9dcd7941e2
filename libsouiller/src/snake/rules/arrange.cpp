#include <string>

#include "snake/rules/begin.hpp"
#include "snake/rules/messages.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake {
namespace {

using detail::Square;

void require_free(const detail::Board& board, Cell cell, std::string_view what) {
  if (const auto reason = detail::why_not_free(board, cell)) {
    detail::fail(std::string(what) + " at " + to_string(cell) + " is " + *reason);
  }
}

/// The way from a cell of the body to the next: the unwrapped way, where both fit.
Input way_between(detail::Grid grid, Cell from, Cell to) {
  for (const bool wrap : {false, grid.wrap}) {
    grid.wrap = wrap;
    for (const Input direction : directions) {
      if (grid.next(from, direction) == to) return direction;
    }
  }
  detail::fail("the body is broken: " + to_string(to) + " and " + to_string(from) +
               " are not neighbours");
}

}  // namespace

// The snake crawls into place, from its tail to its head.
void detail::lay_body(Game& game, const std::vector<Cell>& body) {
  if (body.empty()) fail("the body is empty; it needs at least a head");
  detail::Board& board = game.board;
  // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 has no usable std::views::reverse.
  for (auto cell = body.rbegin(); cell != body.rend(); ++cell) {
    if (board.grid().contains(*cell) && board[*cell].content() == Content::body) {
      detail::fail("the body crosses itself at " + to_string(*cell));
    }
    require_free(board, *cell, "the body");
    if (game.length > 0) {
      game.heading = way_between(board.grid(), game.head.cell(), *cell);
      board.link(game.head.index(), game.heading, board.move(game.head, game.heading).edge);
    }
    board.take(*cell, Square::entered(game.heading));
    game.head = board.spot(*cell);
    ++game.length;
  }
  game.tail = board.grid().index(body.back());
}

Position arrange(const Rules& rules, const std::vector<Cell>& body,
                 const std::vector<Cell>& droppings, std::optional<Cell> food) {
  detail::Game game{rules};
  for (const Cell dropping : droppings) {
    require_free(game.board, dropping, "the dropping");
    game.board.take(dropping, Square{Content::dropping});
  }
  lay_body(game, body);
  if (food) {
    require_free(game.board, *food, "the food");
    game.food = game.board.grid().index(*food);
  }
  return detail::Access::position(std::move(game));
}

std::optional<Error> check_arrange(const Rules& rules, const std::vector<Cell>& body,
                                   const std::vector<Cell>& droppings, std::optional<Cell> food) {
  return detail::error_of([&] { static_cast<void>(arrange(rules, body, droppings, food)); });
}

}  // namespace souiller::snake
