#include "souiller/snake/rules/position.hpp"

#include <algorithm>
#include <string>

#include "grid/flood_fill.hpp"
#include "snake/rules/counters.hpp"
#include "snake/rules/messages.hpp"

namespace souiller::snake {
namespace {

void add_cell(Checksum& checksum, Cell cell) {
  checksum.add(std::int64_t{cell.y} * max_side + cell.x);
}

template <class Cells>
void add_cells(Checksum& checksum, const Cells& cells) {
  checksum.add(cells.size());
  for (const Cell cell : cells) add_cell(checksum, cell);
}

void add_rules(Checksum& checksum, const Rules& rules) {
  for (const int number :
       {rules.width, rules.height, static_cast<int>(rules.wrap), rules.start_length,
        rules.points_per_meal, rules.meals_per_dropping, rules.time_limit}) {
    checksum.add(number);
  }
  if (const auto* cell = std::get_if<Cell>(&rules.start)) {
    add_cell(checksum, *cell);
  } else {
    checksum.add(-1 - static_cast<int>(std::get<Start>(rules.start)));
  }
  add_cells(checksum, rules.walls);
}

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

void Position::add_to(Checksum& checksum) const {
  add_rules(checksum, rules());
  for (const std::int64_t counter : counters(game_)) checksum.add(counter);
  add_cells(checksum, body());
  add_cells(checksum, droppings());
}

std::uint64_t Position::checksum() const {
  Checksum checksum;
  add_to(checksum);
  return checksum.value();
}

}  // namespace souiller::snake
