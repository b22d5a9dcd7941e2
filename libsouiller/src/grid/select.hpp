// The steps of finding the n-th set bit, without branches: a random rank defeats any predictor.
// Each `select_among` returns the part that holds the member of that `rank`, and lowers `rank` by
// the members of the parts before it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace souiller::detail {

/// `members(i)` counts the members of part i. No load waits for another, which halving would.
template <unsigned Parts, class Members>
unsigned select_among(unsigned& rank, Members members) {
  unsigned chosen = Parts - 1;
  unsigned rest = rank;
  for (std::size_t part = 0; part < Parts - 1; ++part) {
    rest -= members(part);  // Past the right part it wraps round to a huge number.
    chosen -= rest >> 31;
    rank = std::min(rank, rest);
  }
  return chosen;
}

inline unsigned bits_in_4_words(const std::uint64_t* words) {
  return static_cast<unsigned>(std::popcount(words[0]) + std::popcount(words[1]) +
                               std::popcount(words[2]) + std::popcount(words[3]));
}

/// Chooses among `Groups` groups of four words, and then within one.
template <unsigned Groups>
inline unsigned select_among_words(const std::uint64_t* words, unsigned& rank) {
  const unsigned first = 4 * select_among<Groups>(rank, [words](std::size_t part) {
                           return bits_in_4_words(words + 4 * part);
                         });
  return first + select_among<4>(rank, [=](std::size_t part) {
           return static_cast<unsigned>(std::popcount(words[first + part]));
         });
}

/// For each byte, the places of its set bits.
inline constexpr auto set_bits_of_byte = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte) {
    std::size_t rank = 0;
    for (std::uint8_t place = 0; place < 8; ++place) {
      if ((byte >> place & 1U) != 0) table[byte][rank++] = place;
    }
  }
  return table;
}();

/// The place of the set bit of this `rank`, counted from the lowest.
inline unsigned select_in_word(std::uint64_t word, unsigned rank) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  constexpr std::uint64_t tops = ones << 7;
  std::uint64_t counts = word - (word >> 1 & ones * 0x55);
  counts = (counts & ones * 0x33) + (counts >> 2 & ones * 0x33);
  counts = (counts + (counts >> 4)) & ones * 0x0f;
  const std::uint64_t running_totals = counts * ones;
  const std::uint64_t bytes_before = ((rank * ones | tops) - running_totals) & tops;
  const unsigned shift = static_cast<unsigned>(std::popcount(bytes_before)) * 8;
  const auto skipped = static_cast<std::uint8_t>(running_totals << 8 >> shift);
  return shift + set_bits_of_byte[word >> shift & 0xff][rank - skipped];
}

/// The same among any number of words, where word i has the places from 64 i.
inline std::size_t select_in_words(std::span<const std::uint64_t> words, unsigned rank) {
  std::size_t chosen = words.size() - 1;
  unsigned rest = rank;
  for (const std::uint64_t word : words.first(chosen)) {
    rest -= static_cast<unsigned>(std::popcount(word));  // As in `select_among`.
    chosen -= rest >> 31;
    rank = std::min(rank, rest);
  }
  return chosen * 64 + select_in_word(words[chosen], rank);
}

}  // namespace souiller::detail
