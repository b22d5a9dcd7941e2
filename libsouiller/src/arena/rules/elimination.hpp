#pragma once

#include "souiller/arena/rules/detail/game.hpp"

namespace souiller::arena::detail {

/// Takes a snake off the board.
void eliminate(Game& game, unsigned snake, Status cause, unsigned culprit = Record::nobody);

/// Step 6 of the turn. Heads that met something are not on the board yet; the survivors' then are.
void eliminate_losers(Game& game);

}  // namespace souiller::arena::detail
