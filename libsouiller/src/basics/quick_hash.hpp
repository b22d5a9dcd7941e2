#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "souiller/detail/split_mix.hpp"

namespace souiller::detail {

/// A quick hash for `key()`, in four independent lanes, so that its multiplications overlap.
class QuickHash {
 public:
  using Block = std::array<std::uint64_t, 4>;

  void add(const Block& words) {
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) add(lane, words[lane]);
  }

  /// Adds as many bytes as a block has, with only the bits of `mask` in each word.
  void add(const void* bytes, std::uint64_t mask = UINT64_MAX) {
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
      std::uint64_t word = 0;
      std::memcpy(&word, static_cast<const char*>(bytes) + lane * sizeof word, sizeof word);
      add(lane, word & mask);
    }
  }

  [[nodiscard]] std::uint64_t value() const {
    const auto [a, b, c, d] = lanes_;
    return SplitMix64{a + std::rotl(b, 17) + std::rotl(c, 33) + std::rotl(d, 49)}();
  }

 private:
  static constexpr std::uint64_t odd_a = 0xbf58476d1ce4e5b9;
  static constexpr std::uint64_t odd_b = 0x94d049bb133111eb;

  void add(std::size_t lane, std::uint64_t word) {
    lanes_[lane] = std::rotl(lanes_[lane] + word * odd_a, 31) * odd_b;
  }

  Block lanes_{odd_a, odd_b, ~odd_a, ~odd_b};
};

/// Two numbers as one word.
inline std::uint64_t joined(int high, int low) {
  return std::uint64_t{static_cast<std::uint32_t>(high)} << 32 | static_cast<std::uint32_t>(low);
}

}  // namespace souiller::detail
