#include <climits>

#include "support/tile_boards.hpp"

namespace souiller::tiles {
namespace {

std::vector<TilePosition> row_of(int count) {
  std::vector<TilePosition> row;
  for (int x = 0; x < count * 2; x += 2) row.push_back({x, 0, 0});
  return row;
}

TEST(Layout, HasAnEvenCountFrom2To256) {
  EXPECT_EQ(Layout("", row_of(2)).tile_count(), 2);
  EXPECT_EQ(Layout("", row_of(256)).tile_count(), 256);
  EXPECT_ERROR("has 0 tiles; it must have an even number from 2 to 256", Layout("", {}));
  EXPECT_ERROR("has 143 tiles", Layout("", row_of(143)));
  EXPECT_ERROR("has 258 tiles", Layout("", row_of(258)));
}

TEST(Layout, TilesMayFloatButNotOverlapOnALevel) {
  EXPECT_FALSE(check_positions({{0, 0, 0}, {1, 1, 3}}));
  EXPECT_FALSE(check_positions({{0, 0, 0}, {1, 2, 0}}));
  EXPECT_ERROR("tile 1 at (3, 1) on level 2 overlaps tile 0 at (2, 0) on level 2",
               Layout("", {{2, 0, 2}, {3, 1, 2}}));
}

TEST(Layout, CoordinatesHaveLimits) {
  EXPECT_FALSE(check_positions({{0, 0, 0}, {510, 510, 255}}));
  EXPECT_ERROR("tile 1: x is -1; it must be from 0 to 510", Layout("", {{4, 0, 0}, {-1, 0, 0}}));
  EXPECT_ERROR("y is 2147483647", Layout("", {{0, INT_MAX, 0}, {0, INT_MAX, 0}}));
  EXPECT_ERROR("the level is 256", Layout("", {{0, 0, 0}, {0, 0, 256}}));
}

TEST(Layout, ItsNameIsPlainText) {
  EXPECT_EQ(Layout(" a\x1b"
                   "b\n",
                   row_of(2))
                .name(),
            "ab");
}

TEST(Arrange, NeedsEachFaceOnTwoTilesOrFour) {
  const Layout layout{"", row_of(6)};
  EXPECT_EQ(arrange(layout, {9, 9, 127, 127, 0, 0}).face(2), 127);
  EXPECT_ERROR("there are 2 faces for the layout's 6 tiles", arrange(layout, {0, 0}));
  EXPECT_ERROR("face 0 is on 3 of the tiles", arrange(layout, {0, 0, 0, 1, 1, 1}));
  EXPECT_ERROR("face 0 is on 6 of the tiles", arrange(layout, {0, 0, 0, 0, 0, 0}));
  EXPECT_ERROR("tile 4: the face is 128", arrange(layout, {0, 0, 0, 0, 128, 128}));
}

TEST(Arrange, GivesAnyPositionThatPlayDoes) {
  const State played = step(drawn({"A B A A B A"}), {0, 5});
  const auto& layout = played.layout();
  EXPECT_EQ(arrange(layout, played.faces(), played.gone_tiles()), played);
  EXPECT_ERROR("an odd number of the tiles of face 0", arrange(layout, played.faces(), {0, 1}));
  EXPECT_ERROR("tile 0 is gone twice", arrange(layout, played.faces(), {0, 0}));
  EXPECT_ERROR("a gone tile is 6", arrange(layout, played.faces(), {0, 6}));
}

}  // namespace
}  // namespace souiller::tiles
