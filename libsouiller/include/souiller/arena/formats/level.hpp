#pragma once

#include "souiller/arena/rules/rules.hpp"
#include "souiller/snake/formats/level.hpp"

namespace souiller::arena {

/// These rules with the size and the walls of a level, such as `snake::maze("rooms")`. A level has
/// one start, which is not used: give `Rules::starts`, or the seed scatters the snakes.
[[nodiscard]] Rules on_level(Rules rules, const snake::Level& level);

}  // namespace souiller::arena
