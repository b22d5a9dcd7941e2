#pragma once

#include <optional>

#include "souiller/arena/rules/detail/game.hpp"

namespace souiller::arena::detail {

/// The way with the most clear cells ahead, for a snake that starts on this cell.
Input safe_heading(const Game& game, Index cell);

/// These rules with a start and a heading for each snake, as `on_level` describes, and
/// with walls on the floor that none can reach. Snake 0 starts on `wanted` if that is open, and a
/// lone snake by default in the middle. Starts that come without headings stay. Bad rules, and a
/// board without room, get neither.
Rules with_safe_starts(Rules rules, std::optional<Cell> wanted = {});

}  // namespace souiller::arena::detail
