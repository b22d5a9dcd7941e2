// Squares as the codes of the `grid` and `window` observations, sixteen at a time.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "souiller/snake/rules/detail/board.hpp"

namespace souiller::snake::detail {

inline std::byte code_of(Content content) { return static_cast<std::byte>(content); }

/// A loop over one compiles to a single vector instruction.
using Chunk = std::array<std::uint8_t, 16>;

inline Chunk load_chunk(const void* from) {
  Chunk chunk;
  std::memcpy(chunk.data(), from, chunk.size());
  return chunk;
}

/// It keeps these bits of each square.
template <std::uint8_t Bits = Square::content_bits>
void copy_codes(const Square* from, std::byte* to, std::size_t count) {
  const auto copy_chunk = [&](std::size_t first) {
    Chunk chunk = load_chunk(from + first);
    for (std::uint8_t& code : chunk) code &= Bits;
    std::memcpy(to + first, chunk.data(), chunk.size());
  };
  if (count < sizeof(Chunk)) {
    for (std::size_t at = 0; at < count; ++at)
      to[at] = std::bit_cast<std::byte>(from[at]) & std::byte{Bits};
    return;
  }
  std::size_t at = 0;
  for (; at + 4 * sizeof(Chunk) <= count; at += 4 * sizeof(Chunk)) {
    for (std::size_t chunk = 0; chunk < 4; ++chunk) copy_chunk(at + chunk * sizeof(Chunk));
  }
  for (; at + sizeof(Chunk) < count; at += sizeof(Chunk)) copy_chunk(at);
  copy_chunk(count - sizeof(Chunk));  // It overlaps the one before.
}

}  // namespace souiller::snake::detail
