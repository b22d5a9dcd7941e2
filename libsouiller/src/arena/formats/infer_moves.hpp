#pragma once

#include <string>
#include <utility>
#include <vector>

#include "souiller/arena/rules/position.hpp"

namespace souiller::arena::detail {

/// The moves that lead from one position to the next. Each has only its living snakes, with these
/// ids. A snake that was eliminated went to its cell in `last_heads`. If it has none there, it gets
/// the likeliest move that gives the same survivors. A snake whose head jumped gets `none`.
Moves infer_moves(const Position& before, const std::vector<std::string>& ids_before,
                  const Position& after, const std::vector<std::string>& ids_after,
                  const std::vector<std::pair<std::string, Cell>>& last_heads = {});

}  // namespace souiller::arena::detail
