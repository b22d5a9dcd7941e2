#pragma once

#include <cstddef>
#include <cstdint>

namespace souiller::detail {

/// The set of free cells, which finds its n-th member in bounded time. It works in memory that
/// its owner provides.
///
/// There is a bit for each cell. A block of 512 bits is a leaf of a tree in which every node holds
/// the count of free cells below it. The tree is laid out like a heap: the root is node -1, and
/// node n has the 16 children from 16 * (n + 1). The largest board needs four levels.
class FreeCells {
 public:
  static constexpr unsigned word_bits = 64;
  static constexpr unsigned block_words = 8;
  static constexpr unsigned block_bits = word_bits * block_words;
  static constexpr int fan_out = 16;

  /// The memory that a set over this many cells needs.
  [[nodiscard]] static std::size_t bytes_for(int cell_count);

  FreeCells() = default;

  /// Every cell is free. `start` has `bytes_for(cell_count)` bytes, aligned for 64-bit words.
  FreeCells(std::byte* start, int cell_count);

  [[nodiscard]] std::byte* memory() const { return reinterpret_cast<std::byte*>(words_); }

  /// The same set, in a `copy` of its memory.
  [[nodiscard]] FreeCells moved_to(std::byte* copy) const {
    FreeCells moved = *this;
    moved.words_ = reinterpret_cast<std::uint64_t*>(copy);
    moved.counts_ =
        reinterpret_cast<std::uint32_t*>(copy + (reinterpret_cast<std::byte*>(counts_) - memory()));
    return moved;
  }

  [[nodiscard]] int size() const { return size_; }

  [[nodiscard]] bool contains(int index) const { return (word(index) & bit(index)) != 0; }

  /// A bit for each cell, from the lowest bit of the first word. The bits past the last cell are 0.
  [[nodiscard]] const std::uint64_t* words() const { return words_; }

  /// The index of the n-th member, for n from 0 to `size() - 1`.
  [[nodiscard]] int nth(int n) const;

  /// The same, with the instructions that every processor has.
  [[nodiscard]] int nth_portably(int n) const;

  /// Whether `nth` uses AVX-512 on this processor.
  [[nodiscard]] static bool uses_avx512();

  /// `index` must be a member.
  void erase(int index) {
    word(index) ^= bit(index);
    for (int node = leaf(index); node != root; node = parent(node)) --counts_[node];
    --size_;
  }

  /// `index` must not be a member.
  void insert(int index) {
    word(index) ^= bit(index);
    for (int node = leaf(index); node != root; node = parent(node)) ++counts_[node];
    ++size_;
  }

  /// Adds `freed`, which is no member, and then erases `taken`.
  void exchange(int freed, int taken) {
    // From the first node that is above both, the counts stay as they are.
    std::uint64_t& freed_word = word(freed);
    std::uint64_t& taken_word = word(taken);
    for (int gains = leaf(freed), loses = leaf(taken); gains != loses;
         gains = parent(gains), loses = parent(loses)) {
      ++counts_[gains];
      --counts_[loses];
    }
    freed_word ^= bit(freed);
    taken_word ^= bit(taken);
  }

 private:
  static constexpr int root = -1;

  static int parent(int node) {
    return static_cast<int>(static_cast<unsigned>(node) / fan_out) - 1;
  }
  static std::uint64_t bit(int index) {
    return std::uint64_t{1} << static_cast<unsigned>(index) % word_bits;
  }
  [[nodiscard]] std::uint64_t& word(int index) const {
    return words_[static_cast<unsigned>(index) / word_bits];
  }
  [[nodiscard]] int leaf(int index) const {
    return first_leaf_ + static_cast<int>(static_cast<unsigned>(index) / block_bits);
  }

  /// As on Souiller's own board. One comparison then does for the whole tree.
  [[nodiscard]] bool has_two_blocks() const {
    return counts_ == reinterpret_cast<const std::uint32_t*>(words_ + std::size_t{2} * block_words);
  }

  std::uint64_t* words_ = nullptr;
  std::uint32_t* counts_ = nullptr;  ///< Of every node but the root, whose count is `size_`.
  int first_leaf_ = root;
  int size_ = 0;
};

}  // namespace souiller::detail
