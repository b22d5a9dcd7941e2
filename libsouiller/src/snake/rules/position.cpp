#include "souiller/snake/rules/position.hpp"

#include <algorithm>
#include <string>

#include "grid/flood_fill.hpp"
#include "snake/rules/messages.hpp"

namespace souiller::snake {
namespace {

/// Whether some free cell has no path to the first.
bool is_in_parts(const detail::Board& board) {
  const detail::FreeCells& free = board.free_cells();
  if (free.size() == 0) return false;
  const souiller::detail::BitRows rows{board.grid()};
  const auto words = static_cast<std::size_t>(board.grid().cell_count() + 63) / 64;
  souiller::detail::BitRows::Words unreached = rows.from_bits({free.words(), words});
  flood_fill(rows, unreached, rows.patch(board.grid().cell(free.nth(0))));
  return std::any_of(unreached.begin(), unreached.end(), [](auto word) { return word != 0; });
}

}  // namespace

detail::Game::Game(const Rules& unchecked_rules)
    : rules(std::make_shared<const Rules>(normalised(unchecked_rules))),
      board(Grid{rules->width, rules->height, rules->wrap}),
      time_left(rules->time_limit) {
  for (const Cell wall : rules->walls) board.take(wall, Square{Content::wall});
  sealed = !rules->walls.empty() && is_in_parts(board);
}

void detail::fail_bad_nth_free(std::int64_t n, int free_count) {
  fail("there is no free cell number " + std::to_string(n) + ": " + std::to_string(free_count) +
       " are free, and they are counted from 0");
}

std::vector<Cell> Position::droppings() const {
  const std::size_t count =
      static_cast<std::size_t>(grid().cell_count() - free_count() - length()) -
      rules().walls.size();
  std::vector<Cell> cells;
  cells.reserve(count);
  for (int index = 0; cells.size() < count; ++index) {
    if (game_.board.squares()[index].content() == Content::dropping) {
      cells.push_back(grid().cell(index));
    }
  }
  return cells;
}

}  // namespace souiller::snake
