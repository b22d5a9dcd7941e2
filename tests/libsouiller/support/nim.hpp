#pragma once

#include <cstdint>
#include <vector>

namespace souiller::test {

/// A game that is not the library's.
struct Nim {
  using Move = int;
  int stones = 21;
  friend void advance(Nim& game, Move take) { game.stones -= take; }
  [[nodiscard]] bool over() const { return stones <= 0; }
  [[nodiscard]] static std::vector<Move> moves() { return {1, 2, 3}; }
  [[nodiscard]] std::uint64_t checksum() const { return static_cast<std::uint64_t>(stones); }
  bool operator==(const Nim&) const = default;
};

}  // namespace souiller::test
