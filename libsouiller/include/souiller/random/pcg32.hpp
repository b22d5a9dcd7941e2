#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace souiller {

/// O'Neill's PCG32 (XSH RR 64/32), the default generator. A standard random bit generator.
class Pcg32 {
 public:
  using result_type = std::uint32_t;                 ///< The type of a draw.
  static constexpr std::string_view name = "pcg32";  ///< For `Generator::named`.

  constexpr Pcg32() : Pcg32(0) {}
  /// Seeded as PCG's reference code does it. Different streams give different sequences.
  constexpr explicit Pcg32(std::uint64_t seed, std::uint64_t stream = 54)
      : increment_(stream << 1 | 1), state_((increment_ + seed) * multiplier + increment_) {}

  /// The generator whose `words()` these are. The second word must be odd.
  [[nodiscard]] static Pcg32 from_words(const std::array<std::uint64_t, 2>& words);

  /// The whole state: the counter, then the increment.
  [[nodiscard]] constexpr std::array<std::uint64_t, 2> words() const {
    return {state_, increment_};
  }

  /// The next 32 random bits.
  constexpr result_type operator()() {
    const std::uint64_t old = state_;
    state_ = old * multiplier + increment_;
    const auto bits = static_cast<result_type>((old >> 18 ^ old) >> 27);
    const auto turn = static_cast<result_type>(old >> 59);
    return bits >> turn | bits << ((0U - turn) & 31);  // libc++ 14's std::rotr would warn.
  }

  // The parentheses keep <windows.h>'s macros of these names away.
  static constexpr result_type(min)() { return 0; }           ///< The least draw.
  static constexpr result_type(max)() { return UINT32_MAX; }  ///< The greatest draw.

  friend constexpr bool operator==(const Pcg32&, const Pcg32&) = default;

 private:
  static constexpr std::uint64_t multiplier = 6364136223846793005;

  std::uint64_t increment_;
  std::uint64_t state_;
};

}  // namespace souiller
