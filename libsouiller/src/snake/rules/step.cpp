#include "souiller/snake/rules/step.hpp"

#include <string>

#include "snake/rules/messages.hpp"

namespace souiller::snake::detail {

SOUILLER_DETAIL_NOINLINE void fail_unfree_food(const Position& position, Cell cell,
                                               std::string_view asker) {
  fail(std::string(asker) + " put food at " + to_string(cell) + ", " +
       *why_not_free(Access::game(position).board, cell) + "; it must be a free cell");
}

void put_food(Position& position, const std::optional<Cell>& cell, std::string_view asker) {
  Game& game = Access::game(position);
  if (cell && !position.is_free(*cell)) fail_unfree_food(position, *cell, asker);
  game.food = cell ? game.board.grid().index(*cell) : no_food;
}

SOUILLER_DETAIL_FLATTEN void ask_placement(State& state) {
  const std::optional<Cell> answer = state.placement()(state, rng_of(state));
  if (answer) put_food(state, Cell{answer->x, answer->y}, "the placement");
}

}  // namespace souiller::snake::detail
