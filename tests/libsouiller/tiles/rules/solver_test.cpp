#include "souiller/tiles/solver/solver.hpp"

#include <set>

#include "allocations.hpp"
#include "solver/verdicts.hpp"
#include "souiller/tiles/formats/layout_text.hpp"
#include "support/tile_boards.hpp"

namespace souiller::tiles {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): one level for each move.
bool wins_somehow(const State& state, std::set<std::vector<int>>& seen) {
  if (state.status() == Status::won) return true;
  if (!seen.insert(state.gone_tiles()).second) return false;
  for (const Move move : state.moves()) {  // NOLINT(readability-use-anyofallof)
    if (wins_somehow(step(state, move), seen)) return true;
  }
  return false;
}

void expect_verdict(const State& state, bool solvable) {
  const Solution solution = solve(state);
  ASSERT_EQ(solution.solvable, solvable ? Solvable::yes : Solvable::no);
  ASSERT_EQ(after(state, solution.moves).status() == Status::won, solvable);
}

/// A deal that only a search can show to be lost.
State hard_deal() {
  for (int number = 0;; ++number) {
    State state = deal(tiles::layout("turtle"), number, /*solvable=*/false);
    const Solution solution = solve(state);
    if (solution.solvable == Solvable::no && solution.work > 100'000) return state;
  }
}

TEST(Solver, FindsTheOneSplitThatWins) {
  const State state = drawn({"A  A  A|A"});
  EXPECT_EQ(solve(state).solvable, Solvable::yes);
  EXPECT_EQ(solve(step(state, {1, 2})).solvable, Solvable::no);
}

TEST(Solver, AnEmptyBoardIsSolvedByNoMoves) {
  const Solution solution = solve(step(drawn({"A A"}), {0, 1}));
  EXPECT_EQ(solution.solvable, Solvable::yes);
  EXPECT_TRUE(solution.moves.empty());
}

TEST(Solver, AgreesWithExhaustiveSearchFromAnyPosition) {
  Pcg32 rng{2};
  int winnable = 0;
  constexpr int boards = 2'000;
  for (int board = 0; board < boards; ++board) {
    const int count = 4 + 2 * uniform_below(rng, 12);
    const Layout layout = random_layout(rng, count, {3 + count / 4, 3, 1 + board % 5});
    std::vector<int> faces;
    for (int face = 0; std::ssize(faces) < count; ++face) {
      faces.insert(faces.end(), uniform_below(rng, 8) == 0 ? 2 : 4, face);
    }
    faces.resize(layout.positions().size());
    shuffle(faces, rng);
    State state = arrange(layout, faces);
    if (board % 3 == 0 && !state.moves().empty()) advance(state, random_move(state, rng));

    std::set<std::vector<int>> seen;
    const bool solvable = wins_somehow(state, seen);
    ASSERT_NO_FATAL_FAILURE(expect_verdict(state, solvable)) << board;
    winnable += solvable ? 1 : 0;
  }
  EXPECT_THAT(winnable, testing::AllOf(testing::Gt(boards / 4), testing::Lt(boards * 3 / 4)));
}

TEST(Solver, WinsTheLargestBoards) {
  Pcg32 rng{3};
  for (int board = 0; board < 5; ++board) {
    expect_verdict(deal(random_layout(rng, max_tiles - board % 2 * 2, {30, 16, 5}), rng), true);
  }
}

TEST(Solver, AgreesWithEveryVerdictOfTheCorpus) {
  for (const char* name : {"turtle", "bridge", "ox", "turtle_slowest"}) {
    const std::vector<bench::Verdict> verdicts = bench::read_verdicts(name);
    if (verdicts.empty()) GTEST_SKIP() << "SOUILLER_CORPUS is not set";
    for (const auto& [state, solvable] : verdicts) expect_verdict(state, solvable);
  }
}

TEST(Solver, DoesNotKnowPastItsBudget) {
  const State state = hard_deal();
  const Solution full = solve(state);
  EXPECT_EQ(solve(state, full.work), full);
  const Solution cut = solve(state, full.work / 2);
  EXPECT_EQ(cut.solvable, Solvable::unknown);
  EXPECT_LT(cut.work, full.work / 2 + 10'000);
  EXPECT_EQ(solve(deal(state.layout(), 1), 0).solvable, Solvable::unknown);
  EXPECT_ERROR("the budget is -1; it must be 0 or more", solve(state, -1));
}

TEST(Solver, StopsWhenAsked) {
  int asked = 0;
  EXPECT_EQ(solve(hard_deal(), default_budget, [&] { return ++asked == 2; }).solvable,
            Solvable::unknown);
  EXPECT_EQ(asked, 2);
}

TEST(Solver, AsksForLittleMemory) {
  const State state = hard_deal();
  EXPECT_LT(bench::allocations_of([&] { return solve(state); }).bytes, 100'000U);
}

}  // namespace
}  // namespace souiller::tiles
