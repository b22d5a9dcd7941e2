#pragma once

#include <cstdint>
#include <optional>

#include "souiller/tiles/game.hpp"
#include "souiller/tiles/solver.hpp"

namespace souiller::tiles {

/// What the solver proves of a game in progress.
struct Advice {
  /// Of the present state. Unknown if the budget ran out before all of the advice was proven.
  std::optional<bool> solvable;

  /// If it is solvable and not yet won, a move that keeps it so.
  std::optional<Move> move;

  /// If it is lost, the fewest turns to undo to win again. None if it never could be won.
  std::optional<int> turns_back;

  friend bool operator==(const Advice&, const Advice&) = default;
};

[[nodiscard]] Advice advise(const Game& game, std::int64_t budget = default_budget,
                            const ShouldStop& should_stop = {});

}  // namespace souiller::tiles
