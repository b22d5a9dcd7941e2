#include "samples.hpp"
#include "souiller/tiles/rules/deal.hpp"

namespace souiller::tiles {
namespace {

/// Whether a tile of the level below lies under each of its four quarters.
bool rests_fully(TilePosition tile, const Layout& layout) {
  int quarters = 0;
  for (const TilePosition below : layout.positions()) {
    if (below.level + 1 == tile.level && overlap(tile, below)) {
      quarters += (below.x == tile.x ? 2 : 1) * (below.y == tile.y ? 2 : 1);
    }
  }
  return quarters == 4;
}

TEST(BuiltInLayouts, AreFoundByNameInTheMenusOrder) {
  std::vector<std::string> names;
  for (const Layout& layout : layouts()) {
    names.push_back(layout.name());
    EXPECT_EQ(tiles::layout(layout.name()), layout);
  }
  EXPECT_THAT(names, testing::ElementsAre("turtle", "cactus", "horseshoe", "boots", "sheriff",
                                          "wagon", "hat", "locomotive", "longhorn"));
  EXPECT_ERROR("unknown layout \"tortoise\"; choose turtle, ", tiles::layout("tortoise"));
}

TEST(BuiltInLayouts, Have144TilesWithin30By16By6AndNoneFloats) {
  for (const Layout& layout : layouts()) {
    EXPECT_EQ(layout.tile_count(), 144) << layout.name();
    for (const TilePosition tile : layout.positions()) {
      EXPECT_TRUE(tile.x + 2 <= 30 && tile.y + 2 <= 16 && tile.level < 6 &&
                  (tile.level == 0 || rests_fully(tile, layout)))
          << layout.name() << ' ' << to_string(tile);
    }
    EXPECT_EQ(layout_from_text(to_text(layout)), layout);
  }
}

TEST(BuiltInLayouts, TheTurtleIsTheTraditionalOne) {
  const Layout turtle = tiles::layout("turtle");
  std::vector<int> on_level(5);
  for (const TilePosition tile : turtle.positions()) {
    ++on_level.at(static_cast<std::size_t>(tile.level));
  }
  EXPECT_THAT(on_level, testing::ElementsAre(87, 36, 16, 4, 1));
  EXPECT_THAT(turtle.positions(),
              testing::IsSupersetOf<TilePosition>({{2, 0, 0}, {0, 7, 0}, {28, 7, 0}, {13, 7, 4}}));
  EXPECT_EQ(deal(turtle, 0).free_tiles().size(), 35U);
}

}  // namespace
}  // namespace souiller::tiles
