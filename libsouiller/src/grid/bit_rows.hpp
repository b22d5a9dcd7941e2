#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "souiller/grid/detail/grid.hpp"

namespace souiller::detail {

/// How a set of cells is kept so that 64 of them move at once: each row starts a new word, with x
/// rising from the lowest bit. One empty word follows the last row, and stands for "off the board".
class BitRows {
 public:
  using Words = std::vector<std::uint64_t>;

  /// Cells of one word.
  struct Patch {
    std::size_t word;
    std::uint64_t bits;
  };

  explicit BitRows(Grid grid)
      : width_(static_cast<std::size_t>(grid.width)),
        row_words_((width_ + 63) / 64),
        words_(row_words_ * static_cast<std::size_t>(grid.height)),
        // Across a side of two, wrapping only leads to a cell that is a neighbour already.
        wrap_x_(grid.wrap && grid.width > 2),
        wrap_y_(grid.wrap && grid.height > 2) {}

  [[nodiscard]] std::size_t row_words() const { return row_words_; }
  [[nodiscard]] std::size_t word_count() const { return words_; }
  [[nodiscard]] Words empty() const { return Words(words_ + 1); }

  /// The set that has a bit for each cell in reading order, with no gap between rows.
  [[nodiscard]] Words from_bits(std::span<const std::uint64_t> bits) const {
    Words cells = empty();
    for (std::size_t word = 0, row_start = 0; word < words_; row_start += width_) {
      for (std::size_t x = 0; x < width_; x += 64, ++word) {
        const std::size_t first = row_start + x;
        const std::size_t count = std::min<std::size_t>(64, width_ - x);
        // The second part is shifted in two steps, since a shift by 64 is undefined.
        const std::uint64_t both = bits[first / 64] >> first % 64 | bits[(first + count - 1) / 64]
                                                                        << 1 << (63 - first % 64);
        cells[word] = both & UINT64_MAX >> (64 - count);
      }
    }
    return cells;
  }

  [[nodiscard]] Patch patch(Cell cell) const {
    const auto x = static_cast<std::size_t>(cell.x);
    return {static_cast<std::size_t>(cell.y) * row_words_ + x / 64, std::uint64_t{1} << x % 64};
  }

  [[nodiscard]] std::size_t above(std::size_t word) const {
    if (word >= row_words_) return word - row_words_;
    return wrap_y_ ? word + words_ - row_words_ : words_;
  }

  [[nodiscard]] std::size_t below(std::size_t word) const {
    if (word + row_words_ < words_) return word + row_words_;
    return wrap_y_ ? word + row_words_ - words_ : words_;
  }

  /// Whether a move left or right can leave a word.
  [[nodiscard]] bool has_seams() const { return row_words_ > 1 || wrap_x_; }

  /// Where the patch's leftmost possible cell goes on a move left, and its rightmost on a move
  /// right.
  [[nodiscard]] std::array<Patch, 2> across_seams(Patch from) const {
    const std::size_t column = row_words_ == 1 ? 0
                                               : static_cast<std::uint32_t>(from.word) %
                                                     static_cast<std::uint32_t>(row_words_);
    const std::size_t last_bit = (width_ - 1) % 64;
    Patch left{from.word - 1, from.bits << 63};
    Patch right{from.word + 1, from.bits >> 63};
    if (column == 0)
      left = {wrap_x_ ? from.word + row_words_ - 1 : words_, (from.bits & 1) << last_bit};
    if (column + 1 == row_words_)
      right = {wrap_x_ ? from.word - column : words_, from.bits >> last_bit};
    return {left, right};
  }

 private:
  std::size_t width_;
  std::size_t row_words_;
  std::size_t words_;
  bool wrap_x_;
  bool wrap_y_;
};

}  // namespace souiller::detail
