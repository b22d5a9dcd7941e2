#include <bit>

#include "grid/flood_fill.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake {

int reachable(const Position& position, Cell cell) {
  if (!position.is_free(cell)) return 0;
  const souiller::detail::BitRows rows{detail::Access::game(position).board.grid()};
  souiller::detail::BitRows::Words unreached = rows.from_bits(position.free_bits());
  flood_fill(rows, unreached, rows.patch(cell));
  int count = position.free_count();
  for (const std::uint64_t word : unreached) count -= std::popcount(word);
  return count;
}

}  // namespace souiller::snake
