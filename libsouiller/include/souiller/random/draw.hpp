/// \file
/// Draws that give the same result under every standard library, which
/// std::uniform_int_distribution and std::shuffle do not. docs/reference/determinism.md defines
/// them.
#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <utility>

namespace souiller {

/// A copyable random bit generator, such as any engine of `<random>`.
template <class Rng>
concept RandomEngine = requires(Rng& rng) {
  { rng() } -> std::unsigned_integral;
  requires(Rng::min)() < (Rng::max)();
}
&&std::copyable<Rng>;

namespace detail {

/// A sound generator has this many draws in a row refused with a chance below 2^-128.
inline constexpr int max_redraws = 128;

[[noreturn]] void fail_stuck_generator();
[[noreturn]] void fail_bad_bound(std::int64_t bound);
[[noreturn]] void fail_bad_bound(std::uint64_t bound);

/// One output that is at most `largest` above the engine's minimum, less that minimum.
template <RandomEngine Rng>
std::uint64_t output_up_to(Rng& rng, std::uint64_t largest) {
  for (int redraws = 0; redraws < max_redraws; ++redraws) {
    const std::uint64_t output = std::uint64_t{rng()} - (Rng::min)();
    if (output <= largest) return output;
  }
  fail_stuck_generator();
}

/// 32 random bits: the first 32 of the engine's outputs, written one after another.
template <RandomEngine Rng>
std::uint32_t draw_32_bits(Rng& rng) {
  constexpr std::uint64_t span = std::uint64_t{(Rng::max)()} - (Rng::min)();
  constexpr int bits_per_output = span == UINT64_MAX ? 64 : 63 - std::countl_zero(span + 1);
  constexpr std::uint64_t largest = UINT64_MAX >> (64 - bits_per_output);

  if constexpr (span == largest && bits_per_output >= 32) {
    return static_cast<std::uint32_t>((rng() - (Rng::min)()) >> (bits_per_output - 32));
  }
  std::uint64_t bits = output_up_to(rng, largest);
  int count = bits_per_output;
  if constexpr (bits_per_output < 32) {
    for (; count < 32; count += bits_per_output) {
      bits = bits << bits_per_output | output_up_to(rng, largest);
    }
  }
  return static_cast<std::uint32_t>(bits >> (count - 32));
}

/// The rare end of `uniform_below`: draws again for as long as `product` would favour some results.
template <RandomEngine Rng>
std::uint64_t without_bias(std::uint64_t product, Rng& rng, std::uint32_t range) {
  const std::uint32_t threshold = (0U - range) % range;
  for (int refused = 1; static_cast<std::uint32_t>(product) < threshold; ++refused) {
    if (refused == max_redraws) fail_stuck_generator();
    product = std::uint64_t{draw_32_bits(rng)} * range;
  }
  return product;
}

/// `shuffle`, with its draws from `draw_below(bound)`.
template <class Items, class DrawBelow>
void shuffle_by(Items& items, const DrawBelow& draw_below) {
  for (std::size_t count = std::size(items); count > 1; --count) {
    using std::swap;
    swap(items[count - 1], items[draw_below(count)]);
  }
}

}  // namespace detail

/// A number from 0 to `bound - 1`, each equally likely (Lemire's method).
/// `bound` is from 1 to 2^32 - 1, and its type has no effect on the result.
template <RandomEngine Rng, std::integral Integer>
[[nodiscard]] inline Integer uniform_below(Rng& rng, Integer bound) {
  if (bound < 1 || !std::in_range<std::uint32_t>(bound)) [[unlikely]] {
    detail::fail_bad_bound(
        std::conditional_t<std::is_signed_v<Integer>, std::int64_t, std::uint64_t>{bound});
  }
  const auto range = static_cast<std::uint32_t>(bound);
  std::uint64_t product = std::uint64_t{detail::draw_32_bits(rng)} * range;
  if (static_cast<std::uint32_t>(product) < range) [[unlikely]] {
    product = detail::without_bias(product, rng, range);
  }
  return static_cast<Integer>(product >> 32);
}

/// Puts `items` into a random order, each equally likely (Fisher and Yates, from the back).
template <class Items, RandomEngine Rng>
void shuffle(Items& items, Rng& rng) {
  detail::shuffle_by(items, [&rng](std::size_t bound) { return uniform_below(rng, bound); });
}

}  // namespace souiller
