#include "arena/formats/infer_moves.hpp"

#include <algorithm>
#include <climits>

#include "arena/rules/steps.hpp"
#include "souiller/arena/formats/battlesnake.hpp"

namespace souiller::arena::detail {
namespace {

/// The combinations of moves that are tried for the eliminated: all, for up to six snakes.
constexpr std::uint64_t max_guesses = 4096;

Input way_to(const Position& position, int snake, Cell to) {
  const Grid& grid = Access::game(position).map->grid;
  for (const Input way : directions) {
    if (grid.next(position.snake(snake).head, way) == to) return way;
  }
  return Input::none;
}

/// A bot takes a safe move if it can, and one that fails to answer goes straight on.
int unlikeliness(const Position& position, int snake, Input way) {
  const Input heading = position.snake(snake).heading;
  if (position.is_safe(snake, way)) return way == heading ? 0 : 1;
  return way == heading ? 2 : way == opposite(heading) ? 8 : 3;
}

/// Adds moves for the `unknown` snakes, with which just the `survivors` live.
Moves with_guesses(const Position& before, const Moves& known, SnakeSet unknown,
                   unsigned survivors) {
  const JointMoves guesses{unknown.bits};
  Moves best = known;
  int least = INT_MAX;
  for (std::uint64_t index = 0; index < std::min(guesses.size(), max_guesses); ++index) {
    Moves moves = known;
    int cost = 0;
    for (const unsigned snake : unknown) {
      moves[snake] = guesses[index][snake];
      cost += unlikeliness(before, static_cast<int>(snake), moves[snake]);
    }
    if (cost >= least) continue;
    Game game = Access::game(before);
    play_turn(game, moves);
    if (game.alive != survivors) continue;
    best = moves;
    least = cost;
  }
  return best;
}

}  // namespace

Moves infer_moves(const Position& before, const std::vector<std::string>& ids_before,
                  const Position& after, const std::vector<std::string>& ids_after,
                  const std::vector<std::pair<std::string, Cell>>& last_heads) {
  Moves moves;
  unsigned survivors = 0;
  unsigned unknown = 0;
  for (const unsigned number : Access::game(before).living()) {
    const std::string& id = ids_before.at(number);
    const int snake = static_cast<int>(number);
    const auto place = std::find(ids_after.begin(), ids_after.end(), id) - ids_after.begin();
    if (place < std::ssize(ids_after)) {
      survivors |= 1U << number;
      moves[number] = way_to(before, snake, after.snake(static_cast<int>(place)).head);
      continue;
    }
    for (const auto& [owner, head] : last_heads) {
      if (owner == id) moves[number] = way_to(before, snake, head);
    }
    if (moves[number] == Input::none) unknown |= 1U << number;
  }
  return with_guesses(before, moves, {unknown}, survivors);
}

void add_moves(Export& game) {
  for (std::size_t turn = 1; turn < game.turns.size(); ++turn) {
    game.moves.push_back(infer_moves(game.turns[turn - 1], game.ids.at(turn - 1), game.turns[turn],
                                     game.ids.at(turn)));
  }
}

}  // namespace souiller::arena::detail
