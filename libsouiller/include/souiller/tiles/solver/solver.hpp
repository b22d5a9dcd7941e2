/// \file
/// The exact solver. The problem is NP-complete, so it takes a budget of work.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "souiller/detail/print.hpp"
#include "souiller/tiles/rules/state.hpp"

namespace souiller::tiles {

/// Work is counted in the solver's own steps and not in time, so an answer is the same on every
/// machine. This much takes some seconds. A shuffle of the turtle takes 20,000 on average, but a
/// dense block of 250 tiles can use it all.
inline constexpr std::int64_t default_budget = 500'000'000;

/// Asked about every millisecond, on the solver's thread, whether to give up.
using ShouldStop = std::function<bool()>;

/// It is unknown past the budget, or after a stop.
enum class Solvable : std::uint8_t { unknown, no, yes };
SOUILLER_DETAIL_PRINT_AS(Solvable, value == Solvable::unknown ? "unknown"
                                   : value == Solvable::no    ? "no"
                                                              : "yes");

/// What the solver found.
struct Solution {
  Solvable solvable = Solvable::unknown;  ///< Whether the game can be won.
  std::vector<Move> moves;                ///< If it is solvable, moves that win.
  std::int64_t work = 0;                  ///< The steps that it took, in the unit of the budget.

  friend bool operator==(const Solution&, const Solution&) = default;
};

/// Whether the game can be won from here without a reshuffle, and how.
[[nodiscard]] Solution solve(const State& state, std::int64_t budget = default_budget,
                             const ShouldStop& should_stop = {});

}  // namespace souiller::tiles
