#include "souiller/grid/detail/block.hpp"

namespace souiller::detail {

// On a cache line, a copy is quicker, and a search waits for one line of a bitset instead of two.
// Aligned `new` is slow, so this takes a little more and starts within it.
Block::Memory Block::allocate(std::uint32_t bytes) {
  constexpr std::uint32_t cache_line = 64;
  constexpr std::uint32_t least_worth_aligning = 800;
  if (bytes < least_worth_aligning) return {new std::byte[bytes], bytes, 0};
  auto* const allocation = new std::byte[bytes + cache_line];
  const auto offset =
      static_cast<std::uint8_t>((0 - reinterpret_cast<std::uintptr_t>(allocation)) % cache_line);
  return {allocation + offset, bytes, offset};
}

void Block::deallocate(Memory memory) noexcept {
  if (memory.bytes > 0) delete[](memory.data - memory.offset);
}

}  // namespace souiller::detail
