#include "souiller/snake/rules/position.hpp"

#include <bit>
#include <string>

#include "grid/flood_fill.hpp"
#include "snake/rules/messages.hpp"

namespace souiller::snake {
namespace {

/// How many free cells are joined to this free one, itself included.
int count_joined(const detail::Board& board, Cell cell) {
  const detail::FreeCells& free = board.free_cells();
  const detail::BitRows rows{board.grid()};
  const auto words = static_cast<std::size_t>(board.grid().cell_count() + 63) / 64;
  detail::BitRows::Words unreached = rows.from_bits({free.words(), words});
  flood_fill(rows, unreached, rows.patch(cell));
  int count = free.size();
  for (const std::uint64_t word : unreached) count -= std::popcount(word);
  return count;
}

}  // namespace

detail::Game::Game(const Rules& unchecked_rules)
    : rules(std::make_shared<const Rules>(normalised(unchecked_rules))),
      board(Grid{rules->width, rules->height, rules->wrap}),
      time_left(rules->time_limit) {
  for (const Cell wall : rules->walls) board.take(wall, Square{Content::wall});
  const FreeCells& free = board.free_cells();
  sealed = !rules->walls.empty() && free.size() > 0 &&
           count_joined(board, board.grid().cell(free.nth(0))) < free.size();
}

void detail::fail_bad_nth_free(std::int64_t n, int free_count) {
  fail("there is no free cell number " + std::to_string(n) + ": " + std::to_string(free_count) +
       " are free, and they are counted from 0");
}

std::vector<Cell> Position::body() const&& { return {body().begin(), body().end()}; }

std::vector<std::uint64_t> Position::free_bits() const&& {
  return {free_bits().begin(), free_bits().end()};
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

int reachable(const Position& position, Cell cell) {
  return position.is_free(cell) ? count_joined(detail::Access::game(position).board, cell) : 0;
}

}  // namespace souiller::snake
