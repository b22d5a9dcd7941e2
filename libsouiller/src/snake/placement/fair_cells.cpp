#include "souiller/snake/placement/detail/fair_cells.hpp"

#include <algorithm>
#include <bit>

#include "grid/byte_bits.hpp"
#include "grid/flood_fill.hpp"
#include "grid/select.hpp"

namespace souiller::snake::detail {
namespace {

using Patch = BitRows::Patch;
using Words = BitRows::Words;

/// The cells that are no wall or dropping.
Words open_cells(const BitRows& rows, const Board& board) {
  const auto is_open = [](Square square) { return !is_obstacle(square); };
  const auto cells = static_cast<std::size_t>(board.grid().cell_count());
  Words bits(cells / 64 + 1);
  for (std::size_t word = 0; word < cells / 64; ++word) {
    bits[word] = detail::bits_where(board.squares() + 64 * word, is_open);
  }
  std::array<Square, 64> last;  // A copy, since the board ends within it.
  std::copy_n(board.squares() + cells / 64 * 64, cells % 64, last.begin());
  bits.back() = detail::bits_where(last.data(), is_open);
  return rows.from_bits(bits);
}

/// The cells that have at least two open neighbours.
Words with_two_exits(const BitRows& rows, const Words& open) {
  Words to_the_left = rows.empty();
  Words to_the_right = rows.empty();
  for (std::size_t word = 0; rows.has_seams() && word < rows.word_count(); ++word) {
    const auto [left, right] = rows.across_seams({word, open[word]});
    to_the_right[left.word] = left.bits;
    to_the_left[right.word] = right.bits;
  }
  for (std::size_t word = 0; word < rows.word_count(); ++word) {
    const std::uint64_t left = to_the_left[word] | open[word] << 1;
    const std::uint64_t right = to_the_right[word] | open[word] >> 1;
    const std::uint64_t up = open[rows.above(word)];
    const std::uint64_t down = open[rows.below(word)];
    to_the_left[word] = (left & right) | (up & down) | ((left | right) & (up | down));
  }
  return to_the_left;
}

}  // namespace

FairCells::FairCells(const Position& position) {
  const Board& board = Access::game(position).board;
  const BitRows rows{board.grid()};
  row_words_ = static_cast<int>(rows.row_words());
  const Words open = open_cells(rows, board);
  const Words free = rows.from_bits(position.free_bits());
  const Patch head = rows.patch(position.head());

  // Keeps those of `rows_` that are free and not among `ruled_out`, and says whether there are any.
  const auto narrow = [&](const Words& ruled_out) {
    for (std::size_t word = 0; word < rows_.size(); ++word) {
      rows_[word] &= free[word] & ~ruled_out[word];
      size_ += std::popcount(rows_[word]);
    }
    return size_ > 0;
  };

  Words unreached = open;
  if (position.rules().time_limit > 0) {
    flood_fill_within(rows, unreached, head, position.time_left());
  } else {
    flood_fill(rows, unreached, head);
  }
  rows_ = with_two_exits(rows, open);
  if (narrow(unreached)) return;

  unreached = open;
  flood_fill(rows, unreached, head);
  rows_ = free;
  if (narrow(unreached)) return;

  rows_ = free;
  size_ = position.free_count();
}

Cell FairCells::nth(int n) const {
  const auto bit = static_cast<int>(detail::select_in_words(rows_, static_cast<unsigned>(n)));
  return {bit % (64 * row_words_), bit / (64 * row_words_)};
}

}  // namespace souiller::snake::detail
