#pragma once

#include "souiller/arena/rules/rules.hpp"
#include "souiller/snake/formats/level.hpp"

namespace souiller::arena {

/// These rules with the size and the walls of a level, such as `snake::maze("rooms")`, and with a
/// safe start and heading for each snake. Snake 0 has the level's start. If the rules have `starts`
/// but no `headings`, those starts stay. Floor that no snake can reach becomes wall, so set the
/// snakes, `wrap` and the portals first.
///
/// Each further snake starts far from the others, where it can reach them, and on the same
/// chessboard colour, so that heads can meet.
[[nodiscard]] Rules on_level(Rules rules, const snake::Level& level);

}  // namespace souiller::arena
