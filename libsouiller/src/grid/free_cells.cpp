#include "souiller/detail/grid/free_cells.hpp"

#include <algorithm>
#include <cstring>

#include "grid/select.hpp"

namespace souiller::detail {
namespace {

struct TreeShape {
  explicit TreeShape(int cell_count)
      : blocks((static_cast<unsigned>(cell_count) - 1) / FreeCells::block_bits + 1) {
    for (std::size_t leaves = 1; leaves < blocks; leaves *= FreeCells::fan_out) {
      first_leaf = (first_leaf + 1) * FreeCells::fan_out;
    }
  }

  [[nodiscard]] std::size_t word_bytes() const { return blocks * FreeCells::block_bits / 8; }

  [[nodiscard]] std::size_t count_bytes() const {
    if (blocks == 1) return 0;
    // A search reads whole families of siblings, so the last is padded with empty leaves.
    const std::size_t families = (blocks - 1) / FreeCells::fan_out + 1;
    return (static_cast<std::size_t>(first_leaf) + families * FreeCells::fan_out) *
           sizeof(std::uint32_t);
  }

  std::size_t blocks;
  int first_leaf = -1;
};

}  // namespace

std::size_t FreeCells::bytes_for(int cell_count) {
  const TreeShape shape{cell_count};
  return shape.word_bytes() + shape.count_bytes();
}

FreeCells::FreeCells(std::byte* start, int cell_count) : size_(cell_count) {
  const TreeShape shape{cell_count};
  std::memset(start, 0, bytes_for(cell_count));
  words_ = reinterpret_cast<std::uint64_t*>(start);
  counts_ = reinterpret_cast<std::uint32_t*>(start + shape.word_bytes());
  first_leaf_ = shape.first_leaf;

  const auto cells = static_cast<unsigned>(cell_count);
  std::fill_n(words_, cells / word_bits, UINT64_MAX);
  if (cells % word_bits != 0) word(cell_count) = bit(cell_count) - 1;
  for (unsigned first = 0; first < cells; first += block_bits) {
    for (int node = leaf(static_cast<int>(first)); node != root; node = parent(node)) {
      counts_[node] += std::min(block_bits, cells - first);
    }
  }
}

int FreeCells::nth_portably(int n) const {
  auto rank = static_cast<unsigned>(n);
  int node = root;
  // These branches depend on the board's size alone, so they are always predicted.
  if (has_two_blocks()) node = select_among_2(counts_, rank);
  while (node < first_leaf_) {
    const int first_child = (node + 1) * fan_out;
    node = first_child + static_cast<int>(select_among_16(counts_ + first_child, rank));
  }
  unsigned word_index = static_cast<unsigned>(node - first_leaf_) * block_words;
  word_index += select_among_8_words(words_ + word_index, rank);
  return static_cast<int>(word_index * word_bits + select_in_word(words_[word_index], rank));
}

}  // namespace souiller::detail
