#include "souiller/grid/detail/free_cells.hpp"

#include <algorithm>

namespace souiller::detail {

std::size_t FreeCells::bytes_for(int cell_count) {
  const std::size_t blocks = parts_for(static_cast<std::size_t>(cell_count), block_bits);
  const std::size_t sections = parts_for(blocks, section_blocks);
  const std::size_t totals =
      parts_for(blocks, group_blocks) * group_blocks + sections * section_groups;
  const std::size_t counts = max_regions + parts_for(sections, region_sections) * region_sections;
  return blocks * block_bits / 8 + (blocks > 2 ? totals * sizeof(std::uint16_t) : 0) +
         (sections > 1 ? counts * sizeof(std::uint32_t) : 0);
}

FreeCells::FreeCells(std::byte* start, int cell_count)
    : words_(reinterpret_cast<std::uint64_t*>(start)),
      block_count_(static_cast<std::uint16_t>(block_of(cell_count - 1) + 1)),
      groups_offset_(
          static_cast<std::uint16_t>(parts_for(block_count_, group_blocks) * group_blocks)),
      size_(cell_count) {
  std::memset(start, 0, bytes_for(cell_count));
  const auto cells = static_cast<unsigned>(cell_count);
  std::fill_n(words_, cells / word_bits, UINT64_MAX);
  if (cells % word_bits != 0) word(cell_count) = bit(cell_count) - 1;
  for (unsigned block = 0; has_tree() && block < block_count_; ++block) {
    add_to_counts(block, static_cast<int>(std::min(block_bits, cells - block * block_bits)));
  }
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the memory that it views.
void FreeCells::add_to_counts(unsigned block, int change) {
  add_to_later<group_blocks>(blocks(), block, change);
  add_to_later<section_groups>(groups(), block / group_blocks, change);
  if (block_count_ <= section_blocks) return;
  sections()[block / section_blocks] += static_cast<std::uint32_t>(change);
  regions()[block / section_blocks / region_sections] += static_cast<std::uint32_t>(change);
}

}  // namespace souiller::detail
