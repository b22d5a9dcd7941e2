#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "souiller/arena/rules/position.hpp"

namespace souiller::arena {

/// Who would get where first, if all snakes spread out from their heads at once.
struct Territory {
  static constexpr int nobody = -1;  ///< The owner of a cell that no snake gets.

  std::array<int, max_snakes> cells{};  ///< How many each snake gets.
  std::vector<int> owners;              ///< A snake's number or `nobody`, in reading order.
};

/// A flood fill through the cells that will be open on the next turn. A hazard that would kill a
/// snake at its present health is a wall to that snake. A cell that several snakes reach at once
/// goes to the longest. If they are equally long it is nobody's, and the fill stops there.
[[nodiscard]] Territory territory(const Position& position);

/// The same as `territory(position).cells`, but much quicker. It never allocates. On a board of
/// 1,024 cells or more, it takes 50 kB of the stack, as `territory` and the search do.
[[nodiscard]] std::array<int, max_snakes> territory_sizes(const Position& position);

/// A position as sets of cells. The cell (x, y) is bit y * width + x.
template <std::size_t Cells>
struct Bitboards {
  std::bitset<Cells> open;     ///< No wall, portal, dropping or body will be here on the next turn.
  std::bitset<Cells> food;     ///< It may lie under a snake.
  std::bitset<Cells> hazards;  ///< One or more.
  std::array<std::bitset<Cells>, max_snakes> territory;  ///< The cells that each snake gets.

  friend bool operator==(const Bitboards&, const Bitboards&) = default;
};

namespace detail {

/// A Bitboards' three sets and then its territories.
inline constexpr std::size_t bitboard_count = 3 + max_snakes;

/// Writes each set into an equal share of these words, which are 0, with room for so many cells.
void write_bitboards(const Position& position, std::span<std::uint64_t> words, std::size_t cells);

}  // namespace detail

/// It never allocates. A board of more than `Cells` is an Error.
template <std::size_t Cells = 128>
[[nodiscard]] Bitboards<Cells> bitboards(const Position& position) {
  constexpr std::size_t words = (Cells + 63) / 64;
  std::array<std::uint64_t, detail::bitboard_count * words> all{};
  detail::write_bitboards(position, all, Cells);
  const auto set = [&](std::size_t place) {
    std::bitset<Cells> bits;
    for (std::size_t word = words; word-- > 0;) (bits <<= 64) |= all[place * words + word];
    return bits;
  };
  Bitboards<Cells> boards{set(0), set(1), set(2), {}};
  for (const unsigned snake : detail::Access::game(position).living()) {
    boards.territory[snake] = set(3 + snake);
  }
  return boards;
}

}  // namespace souiller::arena
