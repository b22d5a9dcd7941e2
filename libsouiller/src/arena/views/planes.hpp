#pragma once

#include <cstddef>

#include "souiller/arena/rules/position.hpp"

namespace souiller::arena::detail {

inline constexpr std::size_t board_planes = 5;
inline constexpr std::size_t planes_a_snake = 5;

/// Writes the `planes` observation for each snake in turn.
void write_planes(const Game& game, float* out);

}  // namespace souiller::arena::detail
