#pragma once

#include <array>

#include "souiller/arena/pilots/analysis.hpp"

namespace souiller::arena::detail {

/// The four directions. Among equal moves, a pilot takes the earliest.
using DirectionOrder = std::array<Input, 4>;

/// `analyse`, with options that it has checked.
Analysis analyse_in_order(const Position& position, int snake, DirectionOrder order,
                          const SearchOptions& options);

}  // namespace souiller::arena::detail
