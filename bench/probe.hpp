// The unit in which times carry over from one machine to another.
#pragma once

#include <cstdint>
#include <vector>

#include "souiller/random/draw.hpp"
#include "souiller/random/pcg32.hpp"
#include "timing.hpp"

namespace souiller::bench {

/// Times one probe, over a short round: a draw and a look-up in the bitset of a small board.
inline double probe_nanoseconds() {
  constexpr int probes = 20'000;
  static const std::vector<std::uint64_t> bitset(16, 0x5555'5555'5555'5555);
  const auto cells = static_cast<unsigned>(bitset.size() * 64);
  return nanoseconds_of([&] {
           Pcg32 rng{cells};
           for (int i = 0; i < probes; ++i) {
             const unsigned index = uniform_below(rng, cells);
             const std::uint64_t bit = bitset[index / 64] >> index % 64 & 1;
             keep(bit);
           }
         }) /
         probes;
}

}  // namespace souiller::bench
