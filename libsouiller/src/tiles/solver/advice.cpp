#include "souiller/tiles/solver/advice.hpp"

#include <algorithm>

namespace souiller::tiles {
namespace {

/// Solves the states of one game, all from one budget.
class Prover {
 public:
  Prover(const Game& game, std::int64_t budget, const ShouldStop& should_stop)
      : game_(game), budget_(budget), should_stop_(should_stop) {}

  Solution solve_after(int turns) {
    Solution solution = solve(game_.state_after(turns), budget_, should_stop_);
    budget_ -= std::min(budget_, solution.work);
    is_sure_ = is_sure_ && solution.solvable != Solvable::unknown;
    return solution;
  }

  /// The last of the states before the one after `lost` turns that can be won.
  std::optional<int> last_winnable(int lost) {
    while (lost > 0 && is_sure_) {
      // Between two reshuffles, a lost game stays lost.
      int first = lost - 1;
      while (first > 0 && game_.move_at(first - 1)) --first;
      if (can_win_after(first)) return last_winnable_between(first, lost);
      lost = first;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_sure() const { return is_sure_; }

 private:
  bool can_win_after(int turns) { return solve_after(turns).solvable == Solvable::yes; }

  int last_winnable_between(int winnable, int lost) {
    while (lost - winnable > 1 && is_sure_) {
      const int middle = (winnable + lost) / 2;
      (can_win_after(middle) ? winnable : lost) = middle;
    }
    return winnable;
  }

  const Game& game_;
  std::int64_t budget_;
  const ShouldStop& should_stop_;
  bool is_sure_ = true;
};

}  // namespace

Advice advise(const Game& game, std::int64_t budget, const ShouldStop& should_stop) {
  Prover prover{game, budget, should_stop};
  const Solution now = prover.solve_after(game.turns_played());
  Advice advice{now.solvable};
  if (!now.moves.empty()) advice.move = now.moves.front();
  if (now.solvable != Solvable::no) return advice;
  const std::optional<int> turns = prover.last_winnable(game.turns_played());
  if (!prover.is_sure()) return advice;
  if (turns) advice.turns_back = game.turns_played() - *turns;
  advice.never_solvable = !turns;
  return advice;
}

}  // namespace souiller::tiles
