#pragma once

#include "souiller/arena/rules/position.hpp"

namespace common {

/// The start of a round, without food. The snakes face each other from the left and the right, each
/// with room to run. Floor that they could not reach becomes wall, so that no food falls there.
/// Raises an Error for bad rules, or if there is no room.
[[nodiscard]] souiller::arena::Position line_up(souiller::arena::Rules rules);

}  // namespace common
