#pragma once

#include <cstdint>

namespace souiller::detail {

/// Steele, Lea and Flood's SplitMix64. It spreads seeds and mixes checksums.
struct SplitMix64 {
  std::uint64_t state = 0;

  constexpr std::uint64_t operator()() {
    state += 0x9e3779b97f4a7c15;
    std::uint64_t mixed = state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }
};

}  // namespace souiller::detail
