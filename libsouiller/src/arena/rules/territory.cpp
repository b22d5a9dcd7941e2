#include "souiller/arena/rules/territory.hpp"

#include <bit>
#include <string>

#include "arena/rules/fill.hpp"
#include "grid/x86_vectors.hpp"
#include "souiller/error.hpp"

namespace souiller::arena {

using detail::Claim;
using detail::Fill;

Territory territory(const Position& position) {
  const detail::Game& game = detail::Access::game(position);
  Territory found{{}, std::vector(game.map->exits.size(), Territory::nobody)};
  detail::fill_in_reading_order(game, Fill::territory, [&](const Claim& claim) {
    found.cells[claim.snake] += std::popcount(claim.cells);
    for (detail::Word rest = claim.cells; rest != 0; rest &= rest - 1) {
      const auto bit = static_cast<std::size_t>(std::countr_zero(rest));
      found.owners[64 * claim.word + bit] = static_cast<int>(claim.snake);
    }
  });
  return found;
}

std::array<int, max_snakes> territory_sizes(const Position& position) {
  return detail::with_wide_vectors([&] {
    std::array<int, max_snakes> sizes{};
    detail::fill<Fill::territory>(detail::Access::game(position), [&](const Claim& claim) {
      sizes[claim.snake] += std::popcount(claim.cells);
    });
    return sizes;
  });
}

void detail::write_bitboards(const Position& position, std::span<Word> words, std::size_t cells) {
  const Game& game = Access::game(position);
  if (game.map->exits.size() > cells) {
    detail::fail("the board has " + std::to_string(game.map->exits.size()) +
                 " cells, and these bitboards hold " + std::to_string(cells));
  }
  const std::size_t share = words.size() / bitboard_count;
  const std::uint8_t* const hazards = game.board.hazards();
  for (std::size_t word = 0; 64 * word < game.map->exits.size(); ++word) {
    words[word] = bits_where(game.board.squares() + 64 * word, is_vacant);
    words[share + word] = bits_where(game.board.squares() + 64 * word, is_food);
    if (hazards != nullptr)
      words[2 * share + word] = bits_where(hazards + 64 * word, is_at_least(1));
  }
  for (const unsigned number : game.living()) {
    const Index tail = game.board.snakes()[number].tail;
    if (game.will_be_open(tail)) words[tail / 64] |= Word{1} << tail % 64;
  }
  fill_in_reading_order(game, Fill::territory, [&](const Claim& claim) {
    if (claim.cells != 0) words[(3 + claim.snake) * share + claim.word] |= claim.cells;
  });
}

}  // namespace souiller::arena
