#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "souiller/grid/detail/instruction_set.hpp"  // For `nth`.

namespace souiller::detail {

/// The set of free cells, which finds its n-th member in bounded time. It works in memory that
/// its owner provides.
///
/// There is a bit for each cell, under a tree of counts:
///
///   part      is made of    holds
///   block     512 cells     the free cells in the earlier blocks of its group
///   group     8 blocks      the free cells in the earlier groups of its section
///   section   16 groups     its own free cells
///   region    16 sections   its own free cells
///
/// A running total is quick to search, and in 16 bits it is quick to change too. A board of one or
/// two blocks has no tree, since counting its bits in a search costs less than the upkeep.
class FreeCells {
 public:
  static constexpr unsigned word_bits = 64;
  static constexpr unsigned block_words = 8;
  static constexpr unsigned block_bits = word_bits * block_words;
  static constexpr unsigned group_blocks = 8;
  static constexpr unsigned section_groups = 16;
  static constexpr unsigned section_blocks = section_groups * group_blocks;
  static constexpr unsigned region_sections = 16;

  /// The memory that a set over this many cells needs.
  [[nodiscard]] static std::size_t bytes_for(int cell_count);

  FreeCells() = default;

  /// Every cell is free. `start` has `bytes_for(cell_count)` bytes, aligned for 64-bit words.
  FreeCells(std::byte* start, int cell_count);

  /// The same set, in a `copy` of its memory.
  [[nodiscard]] FreeCells moved_to(std::byte* copy) const {
    FreeCells moved = *this;
    moved.words_ = reinterpret_cast<std::uint64_t*>(copy);
    return moved;
  }

  [[nodiscard]] int size() const { return size_; }

  [[nodiscard]] bool contains(int index) const { return (word(index) & bit(index)) != 0; }

  /// The index of the n-th member, for n from 0 to `size() - 1`.
  [[nodiscard]] int nth(int n) const;

  /// `index` must be a member.
  void erase(int index) {
    word(index) ^= bit(index);
    --size_;
    if (has_tree()) add_to_counts(block_of(index), -1);
  }

  /// `index` must not be a member.
  void insert(int index) {
    word(index) ^= bit(index);
    ++size_;
    if (has_tree()) add_to_counts(block_of(index), 1);
  }

  /// Adds `freed`, which is no member, and then erases `taken`.
  void exchange(int freed, int taken) {
    word(freed) ^= bit(freed);
    word(taken) ^= bit(taken);
    if (has_tree()) move_count(block_of(taken), block_of(freed));
  }

  /// A bit for each cell, from the lowest bit of the first word. The bits past the last cell are 0.
  [[nodiscard]] const std::uint64_t* words() const { return words_; }

  [[nodiscard]] unsigned block_count() const { return block_count_; }
  [[nodiscard]] bool has_tree() const { return block_count_ > 2; }

  // The levels of the tree, each padded with empty parts to a whole family of siblings. Only a
  // board of several sections has the last two.
  [[nodiscard]] std::uint16_t* blocks() const {
    return reinterpret_cast<std::uint16_t*>(words_ + std::size_t{block_count_} * block_words);
  }
  [[nodiscard]] std::uint16_t* groups() const { return blocks() + groups_offset_; }
  [[nodiscard]] std::uint32_t* regions() const {
    return reinterpret_cast<std::uint32_t*>(groups() + parts_for(block_count_, section_blocks) *
                                                           section_groups);
  }
  [[nodiscard]] std::uint32_t* sections() const { return regions() + max_regions; }

 private:
  static constexpr std::size_t max_regions = 16;

  static std::size_t parts_for(std::size_t items, std::size_t each) {
    return (items + each - 1) / each;
  }
  static unsigned block_of(int index) { return static_cast<unsigned>(index) / block_bits; }
  static std::uint64_t bit(int index) {
    return std::uint64_t{1} << static_cast<unsigned>(index) % word_bits;
  }
  [[nodiscard]] std::uint64_t& word(int index) const {
    return words_[static_cast<unsigned>(index) / word_bits];
  }

  /// For each place in a family: a 1 for each later place, four to a number.
  template <unsigned Family>
  alignas(32) static constexpr auto later_places = [] {
    static_assert(std::endian::native == std::endian::little);
    std::array<std::array<std::uint64_t, Family / 4>, Family> table{};
    for (unsigned place = 0; place < Family; ++place) {
      for (unsigned later = place + 1; later < Family; ++later) {
        table[place][later / 4] |= std::uint64_t{1} << later % 4 * 16;
      }
    }
    return table;
  }();

  /// Adds `change` to the siblings that follow `part`. No total overflows or goes below zero, so
  /// four at a time are added as one number.
  template <unsigned Family>
  static void add_to_later(std::uint16_t* totals, unsigned part, int change) {
    std::uint16_t* const family = totals + (part & ~(Family - 1));
    std::array<std::uint64_t, Family / 4> fours;
    std::memcpy(fours.data(), family, sizeof fours);
    for (std::size_t four = 0; four < fours.size(); ++four) {
      fours[four] += later_places<Family>[part % Family][four] * static_cast<std::uint64_t>(change);
    }
    std::memcpy(family, fours.data(), sizeof fours);
  }

  void add_to_counts(unsigned block, int change);

  /// Moves one free cell from a block to another. From the first part that has both, the counts
  /// stay as they are.
  void move_count(unsigned from, unsigned to) {
    const FreeCells tree = *this;  // A copy, which the stores below can't alias.
    add_to_later<group_blocks>(tree.blocks(), to, 1);
    add_to_later<group_blocks>(tree.blocks(), from, -1);
    if ((from ^ to) < group_blocks) return;
    add_to_later<section_groups>(tree.groups(), to / group_blocks, 1);
    add_to_later<section_groups>(tree.groups(), from / group_blocks, -1);
    if ((from ^ to) < section_blocks) return;
    ++tree.sections()[to / section_blocks];
    --tree.sections()[from / section_blocks];
    if ((from ^ to) < section_blocks * region_sections) return;
    ++tree.regions()[to / section_blocks / region_sections];
    --tree.regions()[from / section_blocks / region_sections];
  }

  std::uint64_t* words_ = nullptr;
  std::uint16_t block_count_ = 0;
  std::uint16_t groups_offset_ = 0;
  int size_ = 0;
};

}  // namespace souiller::detail
