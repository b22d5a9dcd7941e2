// What every format refuses, shown in the shortest: xmahjongg's row, column and level.
#include "samples.hpp"

namespace souiller::tiles {
namespace {

TEST(BadLayouts, AnOverlapNamesBothTilesAtTheSecondOnesLine) {
  EXPECT_ERROR("bad, line 3: tile 2 at (5, 1) on level 0 overlaps tile 0 at (4, 0) on level 0",
               layout_from_text("0 4 0\n0 4 1\n1 5 0\n0 0 0\n", "bad"));
}

TEST(BadLayouts, The257thTileIsOneTooMany) {
  std::string text;
  for (int tile = 0; tile < max_tiles; ++tile) text += std::to_string(tile * 2) + " 0 0\n";
  EXPECT_EQ(layout_from_text(text).tile_count(), 256);
  EXPECT_ERROR("line 257: this tile is one too many: the limit is 256",
               layout_from_text(text + "0 4 0\n0 8 0\n"));
}

TEST(BadLayouts, AnOddCountIsBlamedOnTheLastTile) {
  EXPECT_ERROR("line 3: the layout has 3 tiles; it must have an even number",
               layout_from_text("0 0 0\n0 2 0\n0 4 0\n# the end\n"));
}

TEST(BadLayouts, NoWayToWinIsBlamedOnTheTileThatIsLeftAlone) {
  EXPECT_ERROR("line 2: the layout has no way to win: the tile at (0, 0) on level 1 is left",
               layout_from_text("0 0 0\n0 0 1\n0 0 2\n0 8 0\n"));
}

TEST(BadLayouts, AFileOfAnotherKindIsToldSo) {
  EXPECT_ERROR("line 1: the file is empty", layout_from_text(""));
  EXPECT_ERROR("line 2: there are no tiles", layout_from_text("# soon\n\n"));
  EXPECT_ERROR("line 1: this is a saved game, not a tile layout",
               layout_from_text(test::sample("tiles-game-1.txt")));
  for (const std::string& text : {test::sample("level.nsnake"), test::sample("snake-state-1.txt"),
                                  std::string("\x89PNG\r\n\x1a\n"), std::string("7z\xbc\xaf"),
                                  std::string(100, '\0') + '1'}) {
    EXPECT_ERROR("line 1: this is not a tile layout", layout_from_text(text));
  }
}

TEST(BadLayouts, OnlyALaterVersionOfAFormatIsNewer) {
  const auto is_newer = [](const char* text) {
    return std::get<Error>(try_layout_from_text(text)).newer_version();
  };
  for (const char* text : {"kmahjongg-layout-v1.2", "KMAHJONGG-LAYOUT-V1.10", "kmahjongg-layout-v2",
                           "Kyodai 7.0", "Kyodai 6.1", "Kyodai 10.0"}) {
    EXPECT_TRUE(is_newer(text)) << text;
  }
  for (const char* text :
       {"kmahjongg-layout-v0.9", "kmahjongg-layout-", "Kyodai 2.0", "Kyodai x"}) {
    EXPECT_FALSE(is_newer(text)) << text;
  }
}

TEST(BadLayouts, TheTryFormReturnsTheLayoutOrTheError) {
  EXPECT_EQ(std::get<Layout>(try_layout_from_text(test::sample("kyodai.lay"))),
            gate_named("Little gate"));
  EXPECT_THAT(std::get<Error>(try_layout_from_text("0 0 0\n", "one")).what(),
              testing::StartsWith("one, line 1: the layout has 1 tile;"));
}

}  // namespace
}  // namespace souiller::tiles
