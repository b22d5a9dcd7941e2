#pragma once

#include "souiller/arena/rules/rules.hpp"

namespace souiller::arena::detail {

/// These rules with a start and a heading for each snake, as docs/reference/arena.md describes.
/// Snake 0 starts on `first` if that is open. Starts that come without headings stay. Bad rules,
/// and a board without room, get neither.
Rules with_safe_starts(Rules rules, Cell first);

}  // namespace souiller::arena::detail
