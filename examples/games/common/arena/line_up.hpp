#pragma once

#include "souiller/arena/rules/position.hpp"

namespace common {

/// Makes wall of all floor but the largest part that is in one piece. The rules must be sound.
void wall_up_all_but_the_largest_region(souiller::arena::Rules& rules);

/// Where the rounds of an `arena-match` file start, which the file leaves unsaid. The snakes face
/// each other from the left and the right, and floor that they could not reach becomes wall. There
/// is no food yet. Raises an Error for bad rules, or if there is no room.
[[nodiscard]] souiller::arena::Position line_up(souiller::arena::Rules rules);

}  // namespace common
