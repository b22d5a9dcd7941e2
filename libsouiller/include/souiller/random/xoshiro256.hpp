#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "souiller/detail/split_mix.hpp"

namespace souiller {

/// Blackman and Vigna's xoshiro256**. A standard random bit generator.
class Xoshiro256StarStar {
 public:
  using result_type = std::uint64_t;                        ///< The type of a draw.
  static constexpr std::string_view name = "xoshiro256**";  ///< For `Generator::named`.

  constexpr Xoshiro256StarStar() : Xoshiro256StarStar(0) {}

  /// The state is the first four outputs of SplitMix64 from `seed`.
  constexpr explicit Xoshiro256StarStar(std::uint64_t seed) {
    detail::SplitMix64 spread{seed};
    for (std::uint64_t& word : words_) word = spread();
  }

  /// The generator whose `words()` these are. They may not all be zero.
  [[nodiscard]] static Xoshiro256StarStar from_words(const std::array<std::uint64_t, 4>& words);

  /// The whole state.
  [[nodiscard]] constexpr std::array<std::uint64_t, 4> words() const { return words_; }

  /// The next 64 random bits.
  constexpr result_type operator()() {
    const auto [a, b, c, d] = words_;
    words_ = {a ^ b ^ d, a ^ b ^ c, a ^ c ^ (b << 17), std::rotl(b ^ d, 45)};
    return std::rotl(b * 5, 7) * 9;
  }

  static constexpr result_type(min)() { return 0; }           ///< The least draw.
  static constexpr result_type(max)() { return UINT64_MAX; }  ///< The greatest draw.

  friend bool operator==(const Xoshiro256StarStar&, const Xoshiro256StarStar&) = default;

 private:
  std::array<std::uint64_t, 4> words_{};
};

}  // namespace souiller
