#include <cstdlib>

#include "support/tile_boards.hpp"

namespace souiller::tiles {
namespace {

using testing::ElementsAre;

// clang-format off

TEST(FreeTile, HasItsLeftOrItsRightSideClear) {
  EXPECT_THAT(drawn({"A B B A"}).free_tiles(), ElementsAre(0, 3));
  EXPECT_THAT(drawn({"A B  B A"}).free_tiles(), ElementsAre(0, 1, 2, 3));
}

TEST(FreeTile, IsBlockedByANeighbourHalfATileUpOrDown) {
  EXPECT_THAT(drawn({"A       ",
                     "  B     ",
                     "    A  B"}).free_tiles(), ElementsAre(0, 2, 3));
  EXPECT_THAT(drawn({"A       ",
                     "        ",
                     "  B A  B"}).free_tiles(), ElementsAre(0, 1, 2, 3));
}

TEST(FreeTile, NeedsTheWholeOfASide) {
  const State state = drawn({"A      A",
                             "  B B   ",
                             "C      C"});
  EXPECT_FALSE(step(state, {0, 1}).is_free(2));
  EXPECT_TRUE(after(state, {{0, 1}, {4, 5}}).is_free(2));
}

TEST(FreeTile, HasNoTileOverEvenACornerOnAnyHigherLevel) {
  EXPECT_THAT(drawn({"A  |   |   ",
                     "   |   | A "}).free_tiles(), ElementsAre(1));
  EXPECT_THAT(drawn({"A  |  A"}).free_tiles(), ElementsAre(0, 1));
}

TEST(FreeTile, IsNotBlockedFromTheSideByAnotherLevel) {
  EXPECT_THAT(drawn({"  A    A|B   B"}).free_tiles(), ElementsAre(0, 1, 2, 3));
}

// clang-format on

TEST(Move, RemovesTwoFreeTilesOfOneFaceInEitherOrder) {
  const State state = drawn({"A B B A"});
  EXPECT_THAT(state.moves(), ElementsAre(Move{0, 3}));
  const State next = step(state, {3, 0});
  EXPECT_EQ(next, step(state, {0, 3}));
  EXPECT_THAT(next.gone_tiles(), ElementsAre(0, 3));
  EXPECT_THAT(next.free_tiles(), ElementsAre(1, 2));
  EXPECT_EQ(next.tiles_left(), 2);
  EXPECT_EQ(next.faces(), state.faces());
}

TEST(Move, AnIllegalOneSaysWhyAndChangesNothing) {
  State state = step(drawn({"A B C  D  D  E  E|       A           C  B"}), {5, 6});
  const State before = state;
  EXPECT_ERROR("tile 1 is not free: it is blocked on both sides", advance(state, {9, 1}));
  EXPECT_ERROR("tile 3 is not free: it is covered", advance(state, {3, 4}));
  EXPECT_ERROR("tiles 0 and 2 do not match: their faces are 0 and 2", advance(state, {0, 2}));
  EXPECT_ERROR("names tile 0 twice", advance(state, {0, 0}));
  EXPECT_ERROR("tile 5 is gone already", advance(state, {5, 6}));
  EXPECT_ERROR("the tile is 10; it must be from 0 to 9", advance(state, {0, 10}));
  EXPECT_ERROR("the tile is -1", state.face(-1));
  EXPECT_EQ(state, before);
}

TEST(Status, AnEmptyBoardIsWonAndOneWithNoMoveIsStuck) {
  const State state = drawn({"A B B A"});
  EXPECT_EQ(state.status(), Status::playing);
  EXPECT_EQ(after(state, {{0, 3}, {1, 2}}).status(), Status::won);
  EXPECT_EQ(drawn({"A B A B"}).status(), Status::stuck);
}

/// The rule, word for word.
bool is_free_by_the_book(const State& state, int tile) {
  const auto& positions = state.layout().positions();
  const TilePosition here = positions[static_cast<std::size_t>(tile)];
  const auto any_tile = [&](auto is_there) {
    for (int other = 0; other < state.layout().tile_count(); ++other) {
      const auto [x, y, level] = positions[static_cast<std::size_t>(other)];
      const bool in_reach = !state.is_gone(other) && std::abs(y - here.y) <= 1;
      if (in_reach && is_there(x - here.x, level - here.level)) return true;
    }
    return false;
  };
  return !state.is_gone(tile) && !any_tile([](int x, int up) { return up > 0 && x * x <= 1; }) &&
         !(any_tile([](int x, int up) { return up == 0 && x == -2; }) &&
           any_tile([](int x, int up) { return up == 0 && x == 2; }));
}

TEST(FreeTile, AgreesWithTheRuleThroughRandomGames) {
  Pcg32 rng{1};
  for (int game = 0; game < 40; ++game) {
    State state = deal(random_layout(rng, 30, {10, 4, 4}), rng, /*solvable=*/false);
    while (true) {
      for (int tile = 0; tile < 30; ++tile) {
        ASSERT_EQ(state.is_free(tile), is_free_by_the_book(state, tile));
      }
      ASSERT_EQ(state.status() == Status::playing, !state.moves().empty());
      if (state.moves().empty()) break;
      advance(state, random_move(state, rng));
    }
  }
}

}  // namespace
}  // namespace souiller::tiles
