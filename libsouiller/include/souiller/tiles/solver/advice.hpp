#pragma once

#include <cstdint>
#include <optional>

#include "souiller/tiles/rules/game.hpp"
#include "souiller/tiles/solver/solver.hpp"

namespace souiller::tiles {

/// What the solver proves of a game in progress.
struct Advice {
  Solvable solvable = Solvable::unknown;  ///< Of the present state.

  /// If it is solvable and not yet won, a move that keeps it so.
  std::optional<Move> move{};

  /// If it is lost, one of these says since when, unless the budget ran out first.
  std::optional<int> turns_back{};  ///< The fewest turns to undo to be able to win.
  bool never_solvable = false;      ///< No state of the game so far could be won.

  friend bool operator==(const Advice&, const Advice&) = default;
};

/// Solves the present state. If that is lost, it looks for the last state that was not.
[[nodiscard]] Advice advise(const Game& game, std::int64_t budget = default_budget,
                            const ShouldStop& should_stop = {});

}  // namespace souiller::tiles
