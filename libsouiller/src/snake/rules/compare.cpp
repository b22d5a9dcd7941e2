// `==`, `key()` and the checksum. The first two read the squares a word at a time instead of
// walking the body.
#include <algorithm>
#include <array>

#include "basics/quick_hash.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake {
namespace {

using detail::Game;
using detail::joined;
using detail::QuickHash;
using detail::Square;

/// All that `==` and the checksum cover, besides the rules, the body and the droppings.
auto counters(const Game& game) {
  return std::to_array<std::int64_t>(
      {game.tick, game.meals, game.time_left, game.growth_owed, game.droppings_owed,
       static_cast<int>(game.heading), static_cast<int>(game.status), game.events.ate ? 1 : 0,
       game.events.dropped ? 1 : 0, game.events.ended ? 1 : 0, game.food});
}

constexpr std::uint64_t in_each_byte(std::uint8_t bits) { return bits * 0x0101010101010101U; }

/// Across a wrapping side of two cells, two ways lead to one neighbour. Then the links between
/// squares depend on how the position was reached, and only the body's cells may count.
bool has_ambiguous_links(const Game& game) {
  const detail::Grid& grid = game.board.grid();
  return grid.wrap && (grid.width == 2 || grid.height == 2);
}

/// The bits of each square that belong to the position, and not to its past.
std::uint8_t significant_bits(const Game& game) {
  return has_ambiguous_links(game) ? Square::content_bits : Square::content_and_exit_bits;
}

bool have_same_squares(const Game& a, const Game& b) {
  const auto* const of_a = reinterpret_cast<const unsigned char*>(a.board.squares());
  const auto* const of_b = reinterpret_cast<const unsigned char*>(b.board.squares());
  const auto count = static_cast<std::size_t>(a.board.grid().cell_count());
  unsigned char differences = 0;  // With no early exit, this loop compiles to vector instructions.
  for (std::size_t index = 0; index < count; ++index) {
    differences |= static_cast<unsigned char>(of_a[index] ^ of_b[index]);
  }
  return (differences & significant_bits(a)) == 0;
}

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

}  // namespace

bool operator==(const Position& a, const Position& b) {
  return a.game_.head.index() == b.game_.head.index() && counters(a.game_) == counters(b.game_) &&
         (a.game_.rules == b.game_.rules || a.rules() == b.rules()) &&
         have_same_squares(a.game_, b.game_) &&
         (!has_ambiguous_links(a.game_) ||
          std::equal(a.body().begin(), a.body().end(), b.body().begin(), b.body().end()));
}

std::uint64_t Position::key() const {
  const int flags = static_cast<int>(heading()) | static_cast<int>(status()) << 2 |
                    static_cast<int>(grid().wrap) << 5;
  QuickHash hash;
  hash.add({joined(game_.head.index(), game_.food), joined(time_left(), rules().time_limit),
            joined(growth_owed(), droppings_owed()),
            joined(meals_until_dropping(), rules().meals_per_dropping)});
  hash.add({joined(grid().width, grid().height), joined(0, flags)});

  const std::uint64_t mask = in_each_byte(significant_bits(game_));
  const Square* next = game_.board.squares();
  const Square* const last = next + grid().cell_count() - sizeof(QuickHash::Block);
  for (; next < last; next += sizeof(QuickHash::Block)) hash.add(next, mask);
  // The last block overlaps the one before it or, on a tiny board, the empty end of the bitset.
  hash.add(last, mask);

  if (has_ambiguous_links(game_)) {
    for (const Cell cell : body()) hash.add({joined(cell.x, cell.y)});
  }
  return hash.value();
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
