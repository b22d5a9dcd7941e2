// From a board with a byte for each cell to one with a bit for each.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <immintrin.h>
#endif

#include "souiller/detail/inlining.hpp"

namespace souiller::detail {

/// Bit i is the top bit of byte i. The bytes' other bits must be 0.
SOUILLER_DETAIL_INLINE std::uint64_t top_bits(const std::array<std::uint8_t, 64>& bytes) {
  std::uint64_t bits = 0;
#ifdef __SSE2__
  for (std::size_t first = 0; first < 64; first += 16) {
    const __m128i sixteen = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&bytes[first]));
    bits |= static_cast<std::uint64_t>(_mm_movemask_epi8(sixteen)) << first;
  }
#else
  constexpr std::uint64_t gathers_top_bits = 0x0002040810204081;
  for (std::size_t first = 0; first < 64; first += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &bytes[first], sizeof eight);
    bits |= eight * gathers_top_bits >> 56 << first;
  }
#endif
  return bits;
}

/// Bit i is set if byte i of 64 passes the test. Compilers turn the tests into vector instructions.
template <class Byte, class Test>
SOUILLER_DETAIL_INLINE std::uint64_t bits_where(const Byte* bytes, Test test) {
  std::array<std::uint8_t, 64> passed;
  for (std::size_t i = 0; i < passed.size(); ++i) passed[i] = test(bytes[i]) ? 0x80 : 0;
  return top_bits(passed);
}

/// The same for 128 bytes: one word for those at even places, and one for those at odd places.
template <class Byte, class Test>
SOUILLER_DETAIL_INLINE std::array<std::uint64_t, 2> even_and_odd_bits_where(const Byte* bytes,
                                                                            Test test) {
  std::array<std::uint8_t, 64> even;
  std::array<std::uint8_t, 64> odd;
  for (std::size_t i = 0; i < even.size(); ++i) {
    even[i] = test(bytes[2 * i]) ? 0x80 : 0;
    odd[i] = test(bytes[2 * i + 1]) ? 0x80 : 0;
  }
  return {top_bits(even), top_bits(odd)};
}

}  // namespace souiller::detail
