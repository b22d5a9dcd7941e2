// In C++, the game gets the engine's checks, undo, replays and search.
#include <cstdlib>
#include <iostream>

#include "flood.hpp"

namespace engine = souiller::engine;
namespace snake = souiller::snake;
namespace tiles = souiller::tiles;

/// Lets the search play any game, for at most so many turns.
template <engine::GameWithMoves Game, class Evaluate>
engine::History<Game> autoplay(const Game& start, std::size_t turns, int depth, Evaluate evaluate) {
  engine::History history{start};
  while (!history.state().over() && history.turns_played() < turns) {
    history.play(*engine::best_move(history.state(), depth, evaluate));
  }
  return history;
}

int main() {
  const Flood start{/*seed=*/1};
  const std::vector<std::string> faults = engine::check_game(start, /*seed=*/1);
  for (const std::string& fault : faults) std::cout << fault << '\n';
  std::cout << faults.size() << " faults\n";

  auto history = autoplay(start, 100, 3, [](const Flood& game) { return game.patch().size(); });
  std::cout << "flooded in " << history.turns_played() << " moves\n";
  history.undo();
  std::cout << "after an undo, " << history.state().patch().size() << " cells are joined\n";
  history.redo();
  const std::string replay = engine::replay_text(history);  // Write this to a file.
  std::cout << "the replay "
            << (engine::replay_from_text(replay, Flood{0}) == history ? "agrees" : "differs")
            << '\n';

  // The same search plays the library's own games.
  const auto fed =
      autoplay(snake::start(snake::classic_rules(), 1), 300, 4, [](const snake::State& state) {
        const souiller::Cell food = state.food().value_or(state.head());
        const int distance = std::abs(food.x - state.head().x) + std::abs(food.y - state.head().y);
        return state.over() ? -1000 : 100 * state.meals() - distance;
      });
  std::cout << "the snake had " << fed.state().meals() << " meals\n";
  const auto cleared =
      autoplay(tiles::deal(tiles::layout("turtle"), 1), 72, 2, [](const tiles::State& state) {
        return std::ssize(state.free_tiles()) - 100 * std::int64_t{state.tiles_left()};
      });
  std::cout << cleared.state().tiles_left() << " of 144 tiles are left\n";
  return 0;
}
