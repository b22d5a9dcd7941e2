#pragma once

#include <vector>

#include "souiller/snake/rules/detail/game.hpp"

namespace souiller::snake::detail {

/// Puts a snake, head first, on a board that has none. Raises an Error if it does not fit there.
void lay_body(Game& game, const std::vector<Cell>& body);

}  // namespace souiller::snake::detail
