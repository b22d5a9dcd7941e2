#pragma once

#include <cstdint>
#include <string_view>

#include "souiller/detail/print.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake {

/// What fills a crowded board.
enum class Crowd : std::uint8_t {
  scattered,  ///< Droppings on random cells, and a snake of one cell.
  snake,      ///< One long snake. Where the `cycle` pilot can play, it lies along its cycle.
};

/// "scattered" or "snake".
[[nodiscard]] std::string_view to_string(Crowd crowd);
SOUILLER_DETAIL_PRINT_AS(Crowd, to_string(value));

/// A position without food that has exactly `free_count` free cells: the placement benchmark's
/// positions. The rules may have no walls. Its draws are unrelated to those of a game with the
/// same seed.
[[nodiscard]] Position crowded(const Rules& rules, int free_count, Crowd crowd = Crowd::scattered,
                               std::uint64_t seed = 0);

namespace detail {

struct SeededPosition {
  std::uint64_t seed;
  Position position;
};

/// The first `crowded` position, from `seed` on, whose free cells centre on the middle fifth of the
/// rows. One with them all at the top would flatter a scan. There must be a free cell.
[[nodiscard]] SeededPosition typical_crowded(const Rules& rules, int free_count, Crowd crowd,
                                             std::uint64_t seed = 0);

}  // namespace detail

}  // namespace souiller::snake
