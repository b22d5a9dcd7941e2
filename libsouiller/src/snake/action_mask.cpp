#include <bit>

#include "souiller/snake/observation.hpp"

namespace souiller::snake {

std::array<std::int8_t, 4> action_mask(const Position& position) {
  const detail::Game& game = detail::Access::game(position);
  const detail::Grid grid = game.board.grid();
  const auto [x, y] = game.head.cell;
  const int head = game.head.index;
  // Past an edge, look at the head itself, which is never empty. Near an edge or the body the
  // answers are random, so branches would cost more than all this arithmetic.
  const std::array<int, 4> beside{
      head - grid.width * static_cast<int>(y > 0), head + static_cast<int>(x + 1 < grid.width),
      head + grid.width * static_cast<int>(y + 1 < grid.height), head - static_cast<int>(x > 0)};
  unsigned safe = 0;
  unsigned in_doubt = 0;  // The tail may move away, and an edge may wrap.
  for (unsigned way = 0; way < 4; ++way) {
    safe |= static_cast<unsigned>(game.board.squares()[beside[way]].content() == Content::empty)
            << way * 8;
    in_doubt |= static_cast<unsigned>(beside[way] == game.tail) << way;
    if (grid.wrap) in_doubt |= static_cast<unsigned>(beside[way] == head) << way;
  }
  const auto ahead = static_cast<unsigned>(game.heading);
  const unsigned back = ahead ^ 2U;
  for (in_doubt &= ~(1U << back); in_doubt != 0; in_doubt &= in_doubt - 1) {
    const int way = std::countr_zero(in_doubt);
    safe |= static_cast<unsigned>(position.is_safe(static_cast<Input>(way))) << way * 8;
  }
  safe = (safe & ~(1U << back * 8)) | (safe >> ahead * 8 & 1U) << back * 8;
  safe *= static_cast<unsigned>(game.status == Status::playing);
  return {static_cast<std::int8_t>(safe), static_cast<std::int8_t>(safe >> 8),
          static_cast<std::int8_t>(safe >> 16), static_cast<std::int8_t>(safe >> 24)};
}

}  // namespace souiller::snake
