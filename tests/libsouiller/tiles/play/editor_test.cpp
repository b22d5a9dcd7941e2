#include "souiller/tiles/play/editor.hpp"

#include <gmock/gmock.h>

#include "rows_of_tiles.hpp"
#include "support/errors.hpp"

namespace souiller::tiles {
namespace {

using Positions = std::vector<TilePosition>;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Editing : public testing::Test {
 protected:
  /// With a star after the current one.
  [[nodiscard]] std::string names() const {
    std::string text;
    for (std::size_t index = 0; index < editor.size(); ++index) {
      text += editor.at(index).name + (index == editor.current_index() ? "*," : ",");
    }
    return text;
  }

  [[nodiscard]] std::string refusal() const {
    const std::optional<std::size_t> index = editor.first_unfinished();
    return index ? check_draft(editor.at(*index)).value().what() : "";
  }

  const std::vector<Layout> built_in{slab("one"), slab("two"), slab("three")};
  Editor editor{built_in, "two"};
};

TEST_F(Editing, ATileLandsOnTheLowestLevelWithRoomOnTheHalfTileGrid) {
  editor.delete_all_tiles();
  for (const Cell corner : {Cell{2, 0}, {0, 0}, {1, 1}, {3, 2}, {2, 2}}) editor.add_tile(corner);
  EXPECT_EQ(editor.current().positions,
            (Positions{{0, 0, 0}, {2, 0, 0}, {3, 2, 0}, {1, 1, 1}, {2, 2, 2}}));
  EXPECT_EQ(editor.top_tile({0, 0}), 3);
  EXPECT_EQ(editor.top_tile({3, 0}), 1);
  EXPECT_EQ(editor.top_tile({5, 0}), std::nullopt);
  editor.delete_tile(3);
  EXPECT_EQ(editor.top_tile({0, 0}), 0);
  EXPECT_EQ(editor.landing({1, 1}), (TilePosition{1, 1, 1}));  // Back under the one that floats.
}

TEST_F(Editing, RedoShowsTheChangeAgainUntilANewOneIsMade) {
  editor.delete_all_tiles();
  editor.select(0);
  editor.undo();
  EXPECT_TRUE(editor.redo());
  EXPECT_TRUE(editor.current() == (Draft{"two", {}, built_in[1].tile_count()}));
  EXPECT_FALSE(editor.redo());
  editor.undo();
  editor.rename("new");
  EXPECT_FALSE(editor.can_redo());
}

TEST_F(Editing, MergedChangesAreUndoneAtOnce) {
  editor.delete_all_tiles();
  editor.add_tile({0, 0});
  editor.add_tile({2, 0});
  editor.merge_changes();
  editor.undo();
  EXPECT_TRUE(editor.current().positions.empty());
}

TEST_F(Editing, AnImportIsNotTakenForALayoutWhoseNameOnlyBeginsAlike) {
  editor.import_layout(slab("t"));
  EXPECT_EQ(editor.size(), 4U);
  EXPECT_EQ(editor.current().name, "t");
}

TEST_F(Editing, ATileBesideATallStackLandsOnTheTable) {
  editor.delete_all_tiles();
  for (int level = 0; level < 100; ++level) editor.add_tile({4, 4});
  for (int x = 0; x < 9; ++x) {
    EXPECT_EQ(editor.landing({x, 4}), (TilePosition{x, 4, x >= 3 && x <= 5 ? 100 : 0}));
  }
}

TEST_F(Editing, SaveChangesHasTheLayoutBeingEdited) {
  editor.delete_tile(143);
  editor.add_tile({30, 0});
  const std::vector<Layout> saved = editor.layouts_to_save();
  EXPECT_THAT(saved.at(1).positions(), testing::Contains(TilePosition{30, 0, 0}));
  EXPECT_TRUE(saved.at(0) == built_in.at(0));
}

TEST_F(Editing, SavingNeedsExactly144TilesAndSaysWhichLayoutLacksThem) {
  editor.delete_tile(0);
  editor.select(2);
  EXPECT_EQ(refusal(), "\"two\" has 143 tiles; it needs exactly 144");
  editor.add_tile({0, 0});
  EXPECT_THAT([&] { return editor.layouts_to_save(); },
              ThrowsMessage<Error>(HasSubstr("\"three\" has 145 tiles")));
}

TEST_F(Editing, SavingNeedsAWayToWin) {
  editor.delete_all_tiles();
  for (int level = 0; level < 144; ++level) editor.add_tile({0, 0});
  EXPECT_THAT(refusal(), HasSubstr("\"two\": the layout has no way to win"));
}

TEST_F(Editing, AnImportedLayoutKeepsItsOwnCountAndIsAddedOnce) {
  const Layout small{"one", {{2, 0, 0}, {0, 0, 0}}};
  editor.import_layout(small);
  editor.import_layout(built_in.at(2));
  EXPECT_EQ(names(), "one,two,three*,one 2,");
  editor.import_layout(small);
  EXPECT_EQ(names(), "one,two,three,one 2*,");
  EXPECT_EQ(refusal(), "");
  editor.delete_all_tiles();
  EXPECT_EQ(refusal(), "\"one 2\" has 0 tiles; it needs exactly 2");
}

TEST_F(Editing, LayoutsAreInsertedAtTheCurrentPlaceRenamedAndDeleted) {
  editor.insert_layout(" new\n");
  EXPECT_EQ(names(), "one,new*,two,three,");
  EXPECT_EQ(editor.current().positions, Positions{});
  editor.rename("mine");
  editor.select(3);
  editor.delete_layout();
  EXPECT_EQ(names(), "one,mine,two*,");
}

TEST_F(Editing, ThereIsNoLimitOfTenLayouts) {
  for (int number = 0; number < 50; ++number) editor.import_layout(slab(std::to_string(number)));
  EXPECT_EQ(editor.layouts_to_save().size(), 53U);
}

TEST_F(Editing, WhatIsRefusedChangesNothing) {
  EXPECT_THROW(editor.rename("one"), Error);
  EXPECT_THROW(editor.rename(" \t"), Error);
  EXPECT_THROW(editor.insert_layout("two"), Error);
  EXPECT_THROW(editor.add_tile({-1, 0}), Error);
  EXPECT_THROW(editor.delete_tile(144), Error);
  EXPECT_THROW(editor.select(3), Error);
  editor.rename("two");
  editor.restore(built_in);
  EXPECT_FALSE(editor.can_undo());
  EXPECT_FALSE(editor.has_unsaved_changes());

  for (int count = 144; count < max_tiles; ++count) editor.add_tile({0, 0});
  EXPECT_THROW(editor.add_tile({0, 0}), Error);
  editor.delete_layout();
  editor.delete_layout();
  EXPECT_THROW(editor.delete_layout(), Error);
  EXPECT_THROW(Editor{std::vector<Layout>{}}, Error);
}

TEST_F(Editing, UndoTakesBackEveryKindOfChangeWhereItWasMade) {
  editor.add_tile({0, 0});
  editor.delete_all_tiles();
  editor.select(0);
  editor.rename("first");
  editor.delete_layout();
  editor.insert_layout("new");
  editor.restore(built_in);
  editor.discard_changes();
  for (const char* const before : {"one,new*,two,three,", "new*,two,three,", "two*,three,",
                                   "first*,two,three,", "one*,two,three,", "one,two*,three,"}) {
    EXPECT_TRUE(editor.undo());
    EXPECT_EQ(names(), before);
    EXPECT_TRUE(editor.has_unsaved_changes());
  }
  EXPECT_TRUE(editor.undo());
  EXPECT_FALSE(editor.has_unsaved_changes());
  EXPECT_FALSE(editor.undo());
}

TEST_F(Editing, RestoringMendsTheBuiltInLayoutsAndKeepsTheOthers) {
  editor.rename("mine");
  editor.select(2);
  editor.delete_all_tiles();
  editor.restore(built_in);
  EXPECT_EQ(names(), "one,two,mine,three*,");
  EXPECT_EQ(editor.current().positions, built_in.at(2).positions());
}

TEST_F(Editing, ReplacingTheListIsOneChangeThatIsChecked) {
  const std::size_t size = editor.size();
  EXPECT_ERROR("overlap", editor.replace_all({{"a", {{0, 0, 0}, {1, 1, 0}}}}));
  EXPECT_ERROR("at least one", editor.replace_all({}));
  editor.replace_all(std::vector<Draft>(2000, {"a", {{2, 0, 0}, {0, 0, 0}}}));
  EXPECT_EQ(editor.at(1999), (Draft{"a 2000", {{0, 0, 0}, {2, 0, 0}}}));
  EXPECT_TRUE(editor.undo());
  EXPECT_EQ(editor.size(), size);
}

TEST_F(Editing, ASaveMakesTheCurrentLayoutTheDefault) {
  editor.select(0);
  EXPECT_FALSE(editor.has_unsaved_changes());
  editor.rename("first");
  EXPECT_EQ(editor.default_name(), "two");
  editor.mark_saved();
  EXPECT_EQ(editor.default_name(), "first");
  EXPECT_FALSE(editor.has_unsaved_changes());
  editor.undo();
  EXPECT_TRUE(editor.has_unsaved_changes());
}

}  // namespace
}  // namespace souiller::tiles
