#include "snake/rules/tick_undo.hpp"

namespace souiller::snake::detail {
namespace {

/// All that a tick changes, but for the board.
auto fields_of(Game& game) {
  return std::tie(game.head, game.heading, game.tail, game.tick, game.events, game.time_left,
                  game.status, game.food, game.length, game.meals, game.growth_owed,
                  game.droppings_owed);
}

}  // namespace

TickUndo::TickUndo(Game& game, Input input) : game_(game), fields_(fields_of(game)) {
  const Move move = game.board.move(game.head, steer(game.heading, input));
  const int ahead = move.edge == Edge::hit ? game.head.index() : move.to.index();
  const auto saved = [&](int index) { return SavedSquare{index, game.board.squares()[index]}; };
  squares_ = {saved(game.head.index()), saved(game.tail), saved(ahead)};
}

TickUndo::~TickUndo() {
  if (is_kept_) return;
  fields_of(game_) = fields_;
  Board& board = game_.board;
  for (const auto& [index, square] : squares_) {
    if (!board.free_cells().contains(index)) board.release(index);
    if (square.content() != Content::empty) board.take(index, square);
  }
}

}  // namespace souiller::snake::detail
