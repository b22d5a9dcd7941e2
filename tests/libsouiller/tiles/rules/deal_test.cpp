#include <map>
#include <random>
#include <set>

#include "souiller/tiles/formats/layout_text.hpp"
#include "souiller/tiles/solver/solver.hpp"
#include "support/tile_boards.hpp"

namespace souiller::tiles {
namespace {

/// Whether it can be cleared if any two free tiles match.
// NOLINTNEXTLINE(misc-no-recursion): one level for each pair.
bool clears_blank(const Layout& layout, const std::set<int>& gone, std::set<std::set<int>>& seen) {
  if (std::ssize(gone) == layout.tile_count()) return true;
  if (!seen.insert(gone).second) return false;
  std::vector<int> faces;
  int next_gone = 0;
  int next_left = static_cast<int>(gone.size());
  faces.reserve(max_tiles);
  for (int tile = 0; tile < layout.tile_count(); ++tile) {
    faces.push_back((gone.contains(tile) ? next_gone++ : next_left++) / 2);
  }
  const std::vector<int> free = arrange(layout, faces, {gone.begin(), gone.end()}).free_tiles();
  for (const int first : free) {
    for (const int second : free) {
      std::set<int> then = gone;
      then.insert({first, second});
      if (first < second && clears_blank(layout, then, seen)) return true;
    }
  }
  return false;
}

TEST(Deal, HasOneFaceForEveryFourTilesAndOneMoreForALastTwo) {
  for (const bool solvable : {true, false}) {
    std::vector<int> faces = deal(tower_and(0, 10), 5, solvable).faces();
    std::sort(faces.begin(), faces.end());
    EXPECT_THAT(faces, testing::ElementsAre(0, 0, 0, 0, 1, 1, 1, 1, 2, 2));
  }
}

TEST(Deal, BoardNumbersRunFrom0To65535) {
  const Layout turtle = tiles::layout("turtle");
  EXPECT_NE(deal(turtle, 0), deal(turtle, 65'535));
  EXPECT_ERROR("the board number is 65536; it must be from 0 to 65535", deal(turtle, 65'536));
  EXPECT_ERROR("the board number is -1", deal(turtle, -1));
  EXPECT_ERROR("the board number is 4294967301", deal(turtle, 4'294'967'301));
}

TEST(Deal, TakesAnyGenerator) {
  const Layout turtle = tiles::layout("turtle");
  EXPECT_EQ(deal(turtle, Pcg32{77}), deal(turtle, 77));
  std::mt19937 twister{7};
  const State first = deal(turtle, twister);
  EXPECT_EQ(solve(first).solvable, Solvable::yes);
  EXPECT_NE(deal(turtle, twister), first);
}

TEST(Deal, DoesNotDependOnTheOrderOfThePositions) {
  for (const Layout& layout : {tiles::layout("turtle"), tower_and(60, 60)}) {
    const Layout reversed{"other", {layout.positions().rbegin(), layout.positions().rend()}};
    for (const bool solvable : {true, false}) {
      std::vector<int> faces = deal(reversed, 9, solvable).faces();
      std::reverse(faces.begin(), faces.end());
      EXPECT_EQ(faces, deal(layout, 9, solvable).faces());
    }
  }
}

TEST(Deal, APlainShuffleIsUniform) {
  std::map<std::vector<int>, int> counts;
  const Layout layout = tower_and(6, 0);
  for (int number = 0; number < 3'000; ++number) ++counts[deal(layout, number, false).faces()];
  ASSERT_EQ(counts.size(), 15U);
  for (const auto& [faces, count] : counts) EXPECT_NEAR(count, 200, 55);  // Four deviations.
}

TEST(Deal, CanBeWonWhereNearlyNoShuffleCan) {
  const Layout layout = tower_and(128, 128);  // Every move must take the top of the tower.
  EXPECT_EQ(solve(deal(layout, 1, /*solvable=*/false)).solvable, Solvable::no);
  for (const int number : {1, 2}) EXPECT_EQ(solve(deal(layout, number)).solvable, Solvable::yes);
  EXPECT_NE(deal(layout, 1), deal(layout, 2));
}

TEST(Deal, SaysWhereALayoutHasNoWayToWin) {
  const Layout layout = tower_and(129, 127);
  EXPECT_ERROR("the layout has no way to win: the tile at (0, 0) on level 1 is left",
               deal(layout, 1));
  EXPECT_TRUE(check_solvable(layout));
  EXPECT_EQ(deal(layout, 1, /*solvable=*/false).tiles_left(), 256);
}

TEST(Deal, IsRefusedExactlyWhenExhaustiveSearchFindsNoWayToWin) {
  Pcg32 rng{4};
  int refused = 0;
  for (int round = 0; round < 400; ++round) {
    const Layout layout = random_layout(rng, 4 + round % 6 * 2, {5, 2, 3 + round % 5});
    std::set<std::set<int>> seen;
    const bool winnable = clears_blank(layout, {}, seen);
    ASSERT_EQ(!check_solvable(layout), winnable) << round;
    if (winnable) {
      ASSERT_EQ(solve(deal(layout, round)).solvable, Solvable::yes);
    }
    refused += winnable ? 0 : 1;
  }
  EXPECT_THAT(refused, testing::AllOf(testing::Gt(80), testing::Lt(320)));
}

TEST(Reshuffle, MakesALostGameWinnableWithTheSameTiles) {
  Pcg32 rng{5};
  State stuck = deal(tiles::layout("turtle"), 3, /*solvable=*/false);
  while (stuck.status() == Status::playing) advance(stuck, stuck.moves().back());
  ASSERT_EQ(stuck.status(), Status::stuck);

  const State fresh = reshuffle(stuck, rng);
  EXPECT_EQ(solve(fresh).solvable, Solvable::yes);
  EXPECT_EQ(fresh.gone_tiles(), stuck.gone_tiles());
  for (const int tile : stuck.gone_tiles()) EXPECT_EQ(fresh.face(tile), stuck.face(tile));
  EXPECT_THAT(fresh.faces(), testing::UnorderedElementsAreArray(stuck.faces()));
}

TEST(Reshuffle, IsRefusedWhenNoneCanBeWon) {
  Pcg32 rng{6};
  const State stacked = step(drawn({"A  A  A|A"}), {1, 2});
  EXPECT_TRUE(check_reshuffle(stacked));
  EXPECT_ERROR("would not help, since this board has no way to win", reshuffle(stacked, rng));
  EXPECT_ERROR("no tiles left", reshuffle(step(drawn({"A A"}), {0, 1}), rng));
  EXPECT_FALSE(check_reshuffle(drawn({"A B A B"})));
}

}  // namespace
}  // namespace souiller::tiles
