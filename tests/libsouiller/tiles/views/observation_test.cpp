#include "souiller/tiles/views/observation.hpp"

#include "souiller/tiles/formats/layout_text.hpp"
#include "souiller/tiles/rules/deal.hpp"
#include "souiller/tiles/rules/step.hpp"
#include "support/errors.hpp"

namespace souiller::tiles {
namespace {

using testing::ElementsAre;

/// Two rows:  0 1 0
///            0 1 0
State two_rows() {
  return arrange({"", {{0, 0, 0}, {2, 0, 0}, {4, 0, 0}, {0, 2, 0}, {2, 2, 0}, {4, 2, 0}}},
                 {0, 1, 0, 0, 1, 0});
}

TEST(TileActions, AFaceHasSixPairsInTheOrderOfItsTiles) {
  const std::vector<Move> pairs{{0, 2}, {0, 3}, {0, 5}, {2, 3}, {2, 5}, {3, 5}, {1, 4}};
  const State later = step(two_rows(), {0, 2});
  int action = 0;
  for (const Move pair : pairs) {
    EXPECT_EQ(move_of(later, action), pair);
    EXPECT_EQ(action_of(later, pair), action);
    EXPECT_EQ(action_of(later, {pair.second, pair.first}), action);
    ++action;
  }
}

TEST(TileActions, AFaceOnTwoTilesOrOnNoneLacksPairs) {
  for (int action = 7; action < 12; ++action) EXPECT_EQ(move_of(two_rows(), action), std::nullopt);
  const State sparse = arrange({"", {{0, 0, 0}, {2, 0, 0}}}, {2, 2});
  EXPECT_EQ(action_count(sparse), 18);
  EXPECT_EQ(move_of(sparse, 0), std::nullopt);
  EXPECT_EQ(move_of(sparse, 12), (Move{0, 1}));
}

TEST(TileActions, WhatIsNoActionIsRefused) {
  EXPECT_ERROR("the action is 12; it must be from 0 to 11", move_of(two_rows(), 12));
  EXPECT_ERROR("the action is -1", move_of(two_rows(), -1));
  EXPECT_ERROR("tiles 0 and 1 have no action", action_of(two_rows(), {0, 1}));
  EXPECT_ERROR("tiles 0 and 0 have no action", action_of(two_rows(), {0, 0}));
  EXPECT_ERROR("the tile is 6", action_of(two_rows(), {0, 6}));
}

TEST(TileActions, TheMaskMarksExactlyTheLegalMoves) {
  State state = deal(tiles::layout("turtle"), 1);
  while (true) {
    std::vector<std::int8_t> legal(216);
    for (std::size_t action = 0; action < legal.size(); ++action) {
      legal[action] = check_move(state, move_of(state, static_cast<int>(action)).value()) ? 0 : 1;
    }
    ASSERT_EQ(action_mask(state), legal);
    if (state.status() != Status::playing) break;
    advance(state, state.moves().back());
  }
}

TEST(TileObservation, ATileHasItsFaceAndIsGoneBlockedOrFree) {
  EXPECT_THAT(observe(step(two_rows(), {0, 2})), ElementsAre(0, 0, 1, 2, 0, 0,  //
                                                             0, 2, 1, 1, 0, 2));
}

}  // namespace
}  // namespace souiller::tiles
