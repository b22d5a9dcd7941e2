#include "souiller/arena/placement/placement.hpp"

#include <algorithm>

#include "arena/rules/pieces.hpp"
#include "arena/rules/steps.hpp"
#include "grid/byte_bits.hpp"
#include "grid/select.hpp"

namespace souiller::arena {
namespace {

using detail::Index;
using detail::Square;

void require_free(const Position& position, Cell cell) {
  if (position.is_free(cell)) return;
  const detail::Game& game = detail::Access::game(position);
  const Square square =
      game.board.squares()[detail::index_on_board(game.map->grid, cell, "the placement's food")];
  detail::fail("the placement put food at " + to_string(cell) + ", " +
               (square == Square::empty ? "beside a head" : detail::on_what(square)));
}

}  // namespace

detail::SpawnCells::SpawnCells(const Game& game) : word_count_(game.board.layer_size() / 64) {
  for (std::size_t word = 0; word < word_count_; ++word) {
    words_[word] = detail::bits_where(game.board.squares() + word * 64,
                                      [](Square square) { return square == Square::empty; });
  }
  const Grid grid = game.map->grid;
  for (const unsigned number : SnakeSet{game.map->rules.fill_to_win ? 0 : game.alive}) {
    // As in Battlesnake, a cell across a wrapping edge does not count as beside the head. Past an
    // edge, this takes the head's own cell, which is not empty anyway.
    const int head = game.board.snakes()[number].head;
    const auto [x, y] = grid.cell(head);
    for (const int offset : {y > 0 ? -grid.width : 0, x + 1 < grid.width ? 1 : 0,
                             y + 1 < grid.height ? grid.width : 0, x > 0 ? -1 : 0}) {
      const auto beside = static_cast<unsigned>(head + offset);
      words_[beside / 64] &= ~(std::uint64_t{1} << beside % 64);
    }
  }
  for (std::size_t word = 0; word < word_count_; ++word) size_ += std::popcount(words_[word]);
}

Index detail::SpawnCells::nth(int n) const {
  return static_cast<Index>(detail::select_in_words(words(), static_cast<unsigned>(n)));
}

bool Position::is_free(Cell cell) const {
  const detail::Grid& grid = game_.map->grid;
  const auto has_head = [&](Input way) {
    const Cell beside = detail::Grid::beside(cell, way);
    return grid.contains(beside) && is_head(game_.board.squares()[grid.index(beside)]);
  };
  return at(cell) == Content::empty &&
         (rules().fill_to_win || std::none_of(directions.begin(), directions.end(), has_head));
}

int Position::free_count() const { return detail::SpawnCells{game_}.size(); }

Cell Position::nth_free(std::int64_t n) const {
  const detail::SpawnCells cells{game_};
  if (cells.size() == 0) detail::fail("no cell is free");
  detail::require_range("n", n, 0, cells.size() - 1);
  return game_.map->grid.cell(cells.nth(static_cast<int>(n)));
}

std::vector<std::uint64_t> Position::free_bits() const {
  const detail::SpawnCells cells{game_};
  const auto words = cells.words().first((game_.map->exits.size() + 63) / 64);
  return {words.begin(), words.end()};
}

void detail::spawn_at(Game& game, Cell cell, Generator& rng) {
  const std::vector<FoodKind>& kinds = game.map->rules.food_kinds;
  std::size_t kind = 0;
  if (kinds.size() > 1) {
    int total = 0;
    for (const FoodKind& each : kinds) total += each.weight;
    for (int rest = uniform_below(rng, total); rest >= kinds[kind].weight;) {
      rest -= kinds[kind++].weight;
    }
  }
  add_food(game, static_cast<Index>(game.map->grid.index(cell)), static_cast<int>(kind));
}

void detail::spawn(State& state, int count) {
  const bool is_own = !state.placement().is_built_in();
  for (; count > 0 && (!is_own || state.free_count() > 0); --count) {
    const std::optional<Cell> cell = state.placement()(state, rng_of(state));
    if (!cell) return;
    if (is_own) require_free(state, *cell);
    spawn_at(Access::game(state), *cell, rng_of(state));
  }
}

}  // namespace souiller::arena
