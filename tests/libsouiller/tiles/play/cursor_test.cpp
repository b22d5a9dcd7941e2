#include "souiller/tiles/play/cursor.hpp"

#include <set>

#include <gtest/gtest.h>

#include "rows_of_tiles.hpp"
#include "souiller/tiles/rules/deal.hpp"
#include "souiller/tiles/rules/step.hpp"

namespace souiller::tiles {
namespace {

TEST(Cursor, LeapsOverBlockedTilesAndComesRoundAgain) {
  const State state = rows_of_tiles({"abba",  //
                                     "c  c",  //
                                     "d  d"});
  EXPECT_EQ(free_tile_after(state, {0, 0}, Arrow::right), 3);
  EXPECT_EQ(free_tile_after(state, {6, 0}, Arrow::right), 4);
  EXPECT_EQ(free_tile_after(state, {0, 0}, Arrow::left), 7);
  EXPECT_EQ(free_tile_after(state, {6, 0}, Arrow::down), 5);
  EXPECT_EQ(free_tile_after(state, {6, 4}, Arrow::up), 5);
  EXPECT_EQ(free_tile_after(state, {6, 4}, Arrow::down), 3);
  EXPECT_EQ(free_tile_near(state, {4, 0}), 3);
  EXPECT_EQ(free_tile_near(step(rows_of_tiles({"aa"}), {0, 1}), {}), std::nullopt);
}

TEST(Cursor, ReachesEveryFreeTileAndNeverSticksAtATallStack) {
  std::vector<TilePosition> positions;
  for (int level = 0; level < 40; ++level) {
    for (const Cell stack : {Cell{0, 0}, {3, 1}, {7, 0}, {1, 4}}) {
      if (level < 2 || stack.x > 2) positions.push_back({stack.x, stack.y, level});
    }
  }
  const State state = deal(Layout{"towers", positions}, 1, false);
  for (const Arrow arrow : {Arrow::up, Arrow::right, Arrow::down, Arrow::left}) {
    std::set<int> visited;
    Cell place{3, 1};
    for (int press = 0; press < 4; ++press) {
      const int tile = free_tile_after(state, place, arrow).value();
      const TilePosition next = positions.at(static_cast<std::size_t>(tile));
      EXPECT_FALSE(place == (Cell{next.x, next.y}));
      place = {next.x, next.y};
      visited.insert(tile);
    }
    if (arrow == Arrow::left || arrow == Arrow::right) {
      EXPECT_EQ(std::vector<int>(visited.begin(), visited.end()), state.free_tiles());
    }
  }
}

}  // namespace
}  // namespace souiller::tiles
