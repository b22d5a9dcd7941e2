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
  grown,      ///< As in a game: a winding snake with room ahead, and the droppings of its meals.
};

/// "scattered", "snake" or "grown".
[[nodiscard]] std::string_view to_string(Crowd crowd);
SOUILLER_DETAIL_PRINT_AS(Crowd, to_string(value));

/// A position without food that has exactly `free_count` free cells: the placement benchmark's
/// positions. Among walls, droppings fill what no snake is found to fit into, and a long snake
/// needs rules that `start` takes. Its draws are unrelated to those of a game with the same seed.
[[nodiscard]] Position crowded(const Rules& rules, int free_count, Crowd crowd = Crowd::scattered,
                               std::uint64_t seed = 0);

}  // namespace souiller::snake
