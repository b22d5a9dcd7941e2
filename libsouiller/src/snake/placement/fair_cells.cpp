#include "souiller/snake/placement/detail/fair_cells.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "grid/flood_fill.hpp"
#include "grid/select.hpp"

namespace souiller::snake::detail {
namespace {

using souiller::detail::BitRows;
using souiller::detail::select_in_word;
using Patch = BitRows::Patch;
using Words = BitRows::Words;

constexpr unsigned not_open = 1;  // The bit that a wall and a dropping have, and no other square.
constexpr unsigned not_free = Square::content_bits;

std::uint64_t eight_without(const Square* squares, unsigned mask) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t ones = 0x0101010101010101;
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, squares, sizeof bytes);
  const std::uint64_t clear = ~((bytes & ones * mask) + ones * 0x7f) >> 7 & ones;
  return clear * 0x0102040810204080 >> 56;  // Gathers the lowest bit of each byte.
}

/// The cells whose content has none of the bits of `mask`.
Words cells_without(const BitRows& rows, const Board& board, unsigned mask) {
  const auto width = static_cast<std::size_t>(board.grid().width);
  const std::size_t words = rows.word_count();
  const std::size_t row_words = rows.row_words();
  Words cells = rows.empty();
  const Square* row = board.squares();
  for (std::size_t first = 0; first < words; first += row_words, row += width) {
    std::size_t x = 0;
    for (; x + 8 <= width; x += 8) cells[first + x / 64] |= eight_without(row + x, mask) << x % 64;
    for (; x < width; ++x) {
      const bool clear = (static_cast<unsigned>(row[x].content()) & mask) == 0;
      cells[first + x / 64] |= static_cast<std::uint64_t>(clear) << x % 64;
    }
  }
  return cells;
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
  const Words open = cells_without(rows, board, not_open);
  const Words free = cells_without(rows, board, not_free);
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
  std::size_t word = 0;
  for (; n >= std::popcount(rows_[word]); ++word) n -= std::popcount(rows_[word]);
  const auto place = static_cast<int>(word);
  const auto bit = static_cast<int>(select_in_word(rows_[word], static_cast<unsigned>(n)));
  return {place % row_words_ * 64 + bit, place / row_words_};
}

}  // namespace souiller::snake::detail
