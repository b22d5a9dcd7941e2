#include "souiller/tiles/solver/advice.hpp"

#include <algorithm>

namespace souiller::tiles {
namespace {

/// The number of turns up to the last reshuffle among the first `turns`, or 0 if there is none.
int last_reshuffle(const Game& game, int turns) {
  while (turns > 0 && game.move_at(turns - 1)) --turns;
  return turns;
}

}  // namespace

Advice advise(const Game& game, std::int64_t budget, const ShouldStop& should_stop) {
  const auto solve_after = [&](int turns) {
    Solution solution = solve(game.state_after(turns), budget, should_stop);
    budget -= std::min(budget, solution.work);
    return solution;
  };
  const Solution now = solve_after(game.turns_played());
  Advice advice{now.solvable};
  if (!now.moves.empty()) advice.move = now.moves.front();
  if (now.solvable != Solvable::no) return advice;

  // Between two reshuffles, a lost game stays lost. So go back from one to the one before until a
  // state can be won, and then bisect the moves that follow it.
  int lost = game.turns_played();
  int winnable = -1;
  while (lost - winnable > 1) {
    const int turns = winnable < 0 ? last_reshuffle(game, lost - 1) : (winnable + lost) / 2;
    const Solvable solvable = solve_after(turns).solvable;
    if (solvable == Solvable::unknown) return advice;
    (solvable == Solvable::yes ? winnable : lost) = turns;
  }
  advice.never_solvable = winnable < 0;
  if (!advice.never_solvable) advice.turns_back = game.turns_played() - winnable;
  return advice;
}

}  // namespace souiller::tiles
