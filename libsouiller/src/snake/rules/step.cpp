#include "souiller/snake/step.hpp"

#include <string>

#include "snake/rules/messages.hpp"

namespace souiller::snake::detail {

void fail_bad_food(const Game& game, std::optional<Cell> cell, std::string_view asker) {
  if (game.status != Status::playing) {
    fail(std::string(asker) + " needs a game that goes on, but this one has ended: " +
         std::string(to_string(game.status)));
  }
  fail(std::string(asker) + " put food at " + to_string(*cell) + ", " +
       *why_not_free(game.board, *cell) + "; it must be a free cell");
}

}  // namespace souiller::snake::detail
