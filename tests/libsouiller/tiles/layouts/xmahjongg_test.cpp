#include "samples.hpp"

namespace souiller::tiles {
namespace {

TEST(Xmahjongg, ReadsAsPeopleSaveItAndKeepsTheFilesOrder) {
  const std::string text = test::sample("xmahjongg");
  const Layout expected{"gate", gate_positions()};
  EXPECT_EQ(layout_from_text(text, "layouts/gate"), expected);
  for (const std::string& variant : test::as_people_save_it(text)) {
    EXPECT_EQ(layout_from_text(variant, "gate"), expected);
  }
}

TEST(Xmahjongg, TakesTabsAndCommentsAndKeepsItsCoordinates) {
  EXPECT_EQ(layout_from_text("\t7\t9\t0 # 1 1 1\n#\n510  510 255#\n").positions(),
            (std::vector<TilePosition>{{9, 7, 0}, {510, 510, 255}}));
}

TEST(Xmahjongg, PassesOverTitlesAndNotesAsXmahjonggDoes) {
  const Layout pair{"pair", {{0, 0, 0}, {2, 0, 0}}};
  EXPECT_EQ(layout_from_text("A small pair\n0 0 0 left\n0 2 0\n", "pair"), pair);
  EXPECT_EQ(layout_from_text("2 tiles\n0 0 0\n; 4 4 0\n0 2 0 (right)\nend of 1 1 1\n", "pair"),
            pair);
}

TEST(Xmahjongg, AMistypedTileIsAnError) {
  EXPECT_ERROR("line 2: the level is missing", layout_from_text("0 0 0\n0 2\n"));
  EXPECT_ERROR("line 2: did not expect \"4\"", layout_from_text("0 0 0\n0 2 0 4\n"));
  EXPECT_ERROR("line 1: the row is \"-1\"; it must be a whole number from 0 to 510",
               layout_from_text("-1 0 0\n"));
  EXPECT_ERROR("line 1: the column is \"1.5\"", layout_from_text("0 1.5 0\n"));
  EXPECT_ERROR("line 1: the level is \"256\"", layout_from_text("0 0 256\n"));
}

}  // namespace
}  // namespace souiller::tiles
