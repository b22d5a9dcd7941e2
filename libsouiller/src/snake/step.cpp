#include "souiller/snake/step.hpp"

#include <string>

#include "snake/messages.hpp"

namespace souiller::snake::detail {

void put_food(Game& game, std::optional<Cell> cell, std::string_view asker) {
  if (game.status != Status::playing) {
    fail(std::string(asker) + " needs a game that goes on, but this one has ended: " +
         std::string(to_string(game.status)));
  }
  if (cell) {
    if (const auto reason = why_not_free(game.board, *cell)) {
      fail(std::string(asker) + " put food at " + to_string(*cell) + ", " + *reason +
           "; it must be a free cell");
    }
  }
  game.food = cell.value_or(no_food);
}

}  // namespace souiller::snake::detail
