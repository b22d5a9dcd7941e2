// A game that the library has never heard of gets its checks, undo, replays and search.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>

#include <souiller/souiller.hpp>

namespace engine = souiller::engine;
namespace snake = souiller::snake;
namespace tiles = souiller::tiles;

/// A board of random colours. A move paints the patch at the top left, so that it joins its
/// neighbours of the new colour. The aim is one colour in few moves.
struct Flood {
  using Move = int;
  static constexpr std::string_view name = "flood";
  static constexpr std::size_t side = 8;
  static constexpr int colour_count = 4;

  std::array<int, side * side> cells{};

  explicit Flood(std::uint64_t seed) {
    souiller::Pcg32 rng{seed};
    for (int& cell : cells) cell = souiller::uniform_below(rng, colour_count);
  }

  [[nodiscard]] std::vector<std::size_t> patch() const {
    std::vector<std::size_t> found{0};
    const auto join = [&](bool on_board, std::size_t cell) {
      const bool is_new = std::find(found.begin(), found.end(), cell) == found.end();
      if (on_board && is_new && cells[cell] == cells[0]) found.push_back(cell);
    };
    for (std::size_t next = 0; next < found.size();) {
      const std::size_t cell = found[next++];
      join(cell % side > 0, cell - 1);
      join(cell % side < side - 1, cell + 1);
      join(cell >= side, cell - side);
      join(cell + side < cells.size(), cell + side);
    }
    return found;
  }

  // This is all that the engine needs.
  friend void advance(Flood& game, Move colour) {
    for (const std::size_t cell : game.patch()) game.cells[cell] = colour;
  }
  [[nodiscard]] bool over() const { return patch().size() == cells.size(); }
  [[nodiscard]] std::vector<Move> moves() const {
    return {(cells[0] + 1) % colour_count, (cells[0] + 2) % colour_count,
            (cells[0] + 3) % colour_count};
  }
  static void fields(auto& game, auto&& field) { field("cells", game.cells); }
  bool operator==(const Flood&) const = default;
};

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
