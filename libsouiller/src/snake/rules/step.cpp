#include "souiller/snake/step.hpp"

#include <string>

#include "snake/rules/messages.hpp"

namespace souiller::snake::detail {

void fail_unfree_food(const Position& position, Cell cell, std::string_view asker) {
  fail(std::string(asker) + " put food at " + to_string(cell) + ", " +
       *why_not_free(Access::game(position).board, cell) + "; it must be a free cell");
}

void fail_finished_game(Status status, std::string_view asker) {
  fail(std::string(asker) +
       " needs a game that goes on, but this one has ended: " + std::string(to_string(status)));
}

}  // namespace souiller::snake::detail
