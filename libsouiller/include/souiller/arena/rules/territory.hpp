#pragma once

#include <array>
#include <vector>

#include "souiller/arena/rules/position.hpp"

namespace souiller::arena {

/// Who would get where first, if all snakes spread out from their heads at once.
struct Territory {
  static constexpr int nobody = -1;  ///< The owner of a cell that no snake gets.

  std::array<int, max_snakes> cells{};  ///< How many each snake gets.
  std::vector<int> owners;              ///< A snake's number or `nobody`, in reading order.
};

/// A flood fill through the cells that will be open on the next turn. A hazard that would kill a
/// snake at its present health is a wall to that snake. A cell that several snakes reach at once
/// goes to the longest. If they are equally long it is nobody's, and the fill stops there.
[[nodiscard]] Territory territory(const Position& position);

}  // namespace souiller::arena
