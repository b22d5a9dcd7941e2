#include "samples.hpp"

namespace souiller::tiles {
namespace {

using Positions = std::vector<TilePosition>;

Layout version_1_1(const std::string& rest) {
  return layout_from_text("kmahjongg-layout-v1.1\n" + rest, "my.layout");
}

TEST(KMahjongg, ReadsAsPeopleSaveIt) {
  const std::string text = test::sample("kmahjongg.layout");
  EXPECT_EQ(layout_from_text(text), gate_named("Little gate"));
  for (const std::string& variant : test::as_people_save_it(text)) {
    EXPECT_EQ(layout_from_text(variant), gate_named("Little gate"));
  }
  EXPECT_EQ(layout_from_text(test::in_capitals(text)), gate_named("LITTLE GATE"));
}

TEST(KMahjongg, TheFirstLineMayLackItsK) {
  EXPECT_EQ(layout_from_text(test::sample("kmahjongg.layout").substr(1)),
            gate_named("Little gate"));
}

TEST(KMahjongg, Version1_0Is32By16By5) {
  const std::string empty_row = std::string(32, '.') + '\n';
  const std::string text = "kmahjongg-layout-v1.0\n" + repeated(empty_row, 78) +
                           "12............................12\n"
                           "43............................43\n";
  EXPECT_EQ(layout_from_text(text).positions(), (Positions{{0, 14, 4}, {30, 14, 4}}));
  EXPECT_ERROR("line 82: the width is already 32", layout_from_text(text + "w30\n"));
}

TEST(KMahjongg, SizesComeInAnyOrderAndPlaceAndLinesBreakAnywhere) {
  for (const char* rest : {"w5\nh2\nd1\n12.12\n43.43\n", "D1\nW 5\nh2\n12.1243.43\n",
                           "h2\n12.\n12\nd1\n43.43\nw5\n"}) {
    EXPECT_EQ(version_1_1(rest).positions(), (Positions{{0, 0, 0}, {3, 0, 0}})) << rest;
  }
}

TEST(KMahjongg, OnlyTheOneIsTrustedEvenInTheLastColumnOrRow) {
  EXPECT_EQ(version_1_1("w5\nh2\nd1\n33..1\n1.2x4\n").positions(),
            (Positions{{4, 0, 0}, {0, 1, 0}}));
}

TEST(KMahjongg, SpacesAreEmptyCellsWhereThatFillsTheMap) {
  EXPECT_EQ(version_1_1("w7\nh3\nd1\n       \n 12 12 \n# x\n 43 43 \n").positions(),
            (Positions{{1, 1, 0}, {4, 1, 0}}));
  EXPECT_EQ(version_1_1("w5\nh2\nd1\n  12 12\n  43 43\n").positions(),
            (Positions{{0, 0, 0}, {3, 0, 0}}));
  EXPECT_ERROR("the map has 10 cells, not 7 x 2", version_1_1("w7\nh2\nd1\n 12 12\n 43 43\n"));
}

TEST(KMahjongg, AStrayByteChangesNoLetterOfTheName) {
  EXPECT_EQ(version_1_1("# caf\xe9\n# name: Zoë\nw4\nh2\nd1\n1212\n4343\n").name(), "Zoë");
}

TEST(KMahjongg, CommentsGoAnywhere) {
  EXPECT_EQ(layout_from_text("# Name : First\nkmahjongg-layout-v1.1 # 1\nw4 # 1\nh2\nd1\n1212 # 1\n"
                             "# 1\n4343\n# name: Second\n# 1"),
            (Layout{"First", {{0, 0, 0}, {2, 0, 0}}}));
}

TEST(KMahjongg, WithoutANameItTakesTheFiles) {
  EXPECT_EQ(version_1_1("# name:\n# names: a\nw4\nh2\nd1\n1212\n4343\n").name(), "my");
}

TEST(KMahjongg, ABadSizeIsRefusedAtItsLine) {
  EXPECT_ERROR("my.layout, line 2: the width is \"513\"; it must be a whole number from 1 to 512",
               version_1_1("w513\n"));
  EXPECT_ERROR("line 3: the height is \"99999999999999999999\"",
               version_1_1("w4\nh99999999999999999999\n"));
  EXPECT_ERROR("line 2: the depth is \"257\"", version_1_1("d257\n"));
  EXPECT_ERROR("line 2: the depth is \"0\"", version_1_1("d0\n"));
  EXPECT_ERROR("line 3: the width is already 4", version_1_1("w4\nw6\n"));
  EXPECT_ERROR("line 5: the depth is missing: version 1.1 needs a line such as \"d5\"",
               version_1_1("w4\nh2\n1212\n4343\n"));
}

TEST(KMahjongg, TheMapMustFillItsSize) {
  EXPECT_ERROR("line 5: the map has 4 cells, not 4 x 2 x 1 = 8", version_1_1("w4\nh2\nd1\n1212\n"));
  EXPECT_ERROR("line 7: the map has 12 cells", version_1_1("w4\nh2\nd1\n1212\n4343\n....\n"));
  EXPECT_ERROR("line 4: the map has 0 cells, not 512 x 512 x 256 = 67108864",
               version_1_1("w512\nh512\nd256\n"));
}

TEST(KMahjongg, ARowOfTheWrongLengthIsNamed) {
  EXPECT_ERROR("line 6: the map has 11 cells, not 4 x 3 x 1 = 12; this row has 3",
               version_1_1("w4\nh3\nd1\n1212\n434\n....\n"));
  EXPECT_ERROR("line 5: the map has 13 cells, not 4 x 3 x 1 = 12; this row has 5",
               version_1_1("w4\nh3\nd1\n1212.\n4343\n....\n"));
}

TEST(KMahjongg, AnEllipsisIsNotThreeCells) {
  EXPECT_ERROR(R"(line 5: expected dots and the digits 1 to 4, not "…12")",
               version_1_1("w7\nh2\nd1\n12…12\n43...43\n"));
}

TEST(KMahjongg, AnotherVersionIsRefusedByName) {
  EXPECT_ERROR("line 1: this is version \"v1.2\" of KMahjongg's format",
               layout_from_text("kmahjongg-layout-v1.2\n"));
}

TEST(KMahjongg, ABadTileIsBlamedOnItsOwnLine) {
  EXPECT_ERROR("line 6: tile 1 at (1, 1) on level 0 overlaps tile 0 at (0, 0) on level 0",
               version_1_1("w4\nh3\nd1\n12..\n412.\n.43.\n"));
  EXPECT_ERROR("line 37: this tile is one too many: the limit is 256",
               version_1_1("w32\nh40\nd1\n" +
                           repeated(repeated("12", 16) + '\n' + repeated("43", 16) + '\n', 20)));
  EXPECT_ERROR("line 5: tile 1: x is 511; it must be from 0 to 510",
               version_1_1("w512\nh1\nd1\n1" + std::string(510, '.') + "1\n"));
  EXPECT_ERROR("line 6: the layout has 0 tiles", version_1_1("w2\nh2\nd1\n..\n..\n"));
}

// KMahjongg's own loader takes no blank line, stray space or other letter case.
TEST(LayoutToText, IsExactlyKMahjonggsVersion1_1) {
  EXPECT_EQ(to_text(Layout{"Little gate", gate_positions()}), test::sample("kmahjongg.layout"));
}

TEST(LayoutToText, KeepsAnyName) {
  for (const char* name : {"#1", "name: x # y", "w32", "1212", ";", "Café 🐢", "two\nlines\r"}) {
    EXPECT_EQ(layout_from_text(to_text(gate_named(name))), gate_named(name)) << name;
  }
  EXPECT_EQ(layout_from_text(to_text(gate_named("")), "gate.layout"), gate_named("gate"));
}

TEST(LayoutToText, KeepsTilesAtEachLimit) {
  Positions full_row;
  for (int x = 0; x <= max_coordinate; x += 2) full_row.push_back({x, 3, 0});
  for (const Positions& positions : {full_row, Positions{{5, 1, 0}, {1, max_coordinate, 0}},
                                     Positions{{0, 0, 7}, {2, 0, max_level}}}) {
    const Layout layout{"far", positions};
    EXPECT_EQ(layout_from_text(to_text(layout)), layout);
  }
}

}  // namespace
}  // namespace souiller::tiles
