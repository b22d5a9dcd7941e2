#pragma once

#include <optional>

#include "souiller/arena/rules/rules.hpp"

namespace souiller::arena::detail {

/// These rules with a start and a heading for each snake, as docs/reference/arena.md describes, and
/// with walls on the floor that none can reach. Snake 0 starts on `wanted` if that is open: by
/// default the middle, or with rivals a corner. Starts that come without headings stay. Bad rules,
/// and a board without room, get neither.
Rules with_safe_starts(Rules rules, std::optional<Cell> wanted = {});

}  // namespace souiller::arena::detail
