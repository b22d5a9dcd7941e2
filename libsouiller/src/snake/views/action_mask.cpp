#include <bit>
#include <cstdlib>

#include "souiller/detail/inlining.hpp"
#include "souiller/snake/views/detail/observe_all.hpp"

namespace souiller::snake {
namespace {

using Mask = std::array<std::int8_t, 4>;

SOUILLER_DETAIL_NOINLINE Mask mask_by_the_rules(const Position& position) {
  Mask mask{};
  for (const Input way : directions) {
    mask[static_cast<std::size_t>(way)] = position.is_safe(way) ? 1 : 0;
  }
  return mask;
}

}  // namespace

Mask action_mask(const Position& position) {
  const detail::Game& game = detail::Access::game(position);
  const detail::Grid& grid = game.board.grid();
  const auto [x, y] = game.head.cell();

  // A move is safe if its cell is empty, except that the tail may leave its cell and an edge may
  // wrap.
  // The tail of a snake of two cells is its neck, and counts as far. A branch on that would often
  // be mispredicted, as would one on the status.
  const int to_tail = std::abs(game.tail - game.head.index()) * static_cast<int>(game.length > 2);
  if (to_tail == 1 || to_tail == grid.width ||
      (grid.wrap && (x == 0 || y == 0 || x + 1 == grid.width || y + 1 == grid.height))) {
    return mask_by_the_rules(position);
  }

  // Past an edge, look at the head itself, which is never empty. This is branch-free, since a
  // branch would often be mispredicted.
  const detail::Square* const head = game.board.squares() + game.head.index();
  const auto is_empty = [head](int offset, bool on_board) {
    return static_cast<std::uint32_t>(head[offset & -static_cast<int>(on_board)].content() ==
                                      Content::empty);
  };
  static_assert(std::endian::native == std::endian::little);
  const std::uint32_t safe = is_empty(-grid.width, y > 0) | is_empty(1, x + 1 < grid.width) << 8 |
                             is_empty(grid.width, y + 1 < grid.height) << 16 |
                             is_empty(-1, x > 0) << 24;
  // Turning back is going straight on.
  const std::uint32_t back = 1U << 8 * static_cast<unsigned>(opposite(game.heading));
  const std::uint32_t if_playing = 0 - static_cast<std::uint32_t>(game.status == Status::playing);
  return std::bit_cast<Mask>(((safe & ~back) | (std::rotl(safe, 16) & back)) & if_playing);
}

SOUILLER_DETAIL_FLATTEN void detail::write_action_masks(Positions positions, std::span<Mask> out) {
  for (std::size_t at = 0; at < positions.size(); ++at) out[at] = action_mask(*positions[at]);
}

}  // namespace souiller::snake
