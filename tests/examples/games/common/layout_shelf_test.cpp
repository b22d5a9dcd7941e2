#include "tile_fixture.hpp"

namespace common {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

class Shelved : public TileFiles {
 protected:
  LayoutShelf shelf = new_shelf();
  tiles::Editor editor = shelf.load();
};

TEST_F(Shelved, OnlyWhatDiffersFromTheBuiltInLayoutsIsStored) {
  EXPECT_EQ(shelved(), "a:2 turtle:2* c:2 ");
  EXPECT_TRUE(files().empty());
  set_gap(editor, 5);
  editor.select(0);
  editor.rename("../Mine");
  ASSERT_TRUE(shelf.save(editor));
  EXPECT_FALSE(editor.has_unsaved_changes());
  EXPECT_EQ(shelved(), "../Mine:2* turtle:5 c:2 ");
  EXPECT_THAT(files(), ElementsAre(Key("layouts/%2E%2E%2Fmine.layout"),
                                   Key("layouts/turtle.layout"), Key("tiles-layouts.json")));
  EXPECT_THAT(files()["layouts/turtle.layout"], testing::StartsWith("kmahjongg-layout-v1.1\n"));

  editor.restore(built_in);
  editor.delete_layout();
  ASSERT_TRUE(shelf.save(editor));
  EXPECT_EQ(shelved(), "a:2 turtle:2* c:2 ");
  EXPECT_THAT(files(), ElementsAre(Key("tiles-layouts.json")));
}

TEST_F(Shelved, ALaterReleaseAddsItsLayoutsButNotThoseThatWereDeleted) {
  editor.delete_layout();
  editor.import_layout(two_tiles("mine", 3));
  shelf.save(editor);
  built_in.insert(built_in.begin(), {two_tiles("new"), two_tiles("mine")});
  EXPECT_EQ(shelved(), "a:2 c:2 mine:3* new:2 ");
}

TEST_F(Shelved, NamesThatDifferOnlyInCaseGetFilesOfTheirOwn) {
  editor.import_layout(two_tiles("cat", 3));
  editor.import_layout(two_tiles("Cat", 4));
  shelf.save(editor);
  set_gap(editor, 5);
  shelf.save(editor);
  EXPECT_EQ(shelved(), "a:2 turtle:2 c:2 cat:3 Cat:5* ");
  EXPECT_EQ(files().size(), 3U);
}

TEST_F(Shelved, ARefusedOrFailedSaveLeavesTheFilesUntouched) {
  set_gap(editor, 5);
  shelf.save(editor);
  const auto before = files();
  editor.delete_tile(1);
  EXPECT_FALSE(shelf.save(editor));
  EXPECT_THAT(errors.take(), ElementsAre("Not saved: \"turtle\" has 1 tile; it needs exactly 2"));

  // The layout can be written, but not the list that comes after it.
  editor.add_tile({7, 0});
  std::filesystem::create_directory(os::to_path(folder.path + "/tiles-layouts.json.tmp"));
  EXPECT_FALSE(shelf.save(editor));
  EXPECT_THAT(errors.take(), ElementsAre(HasSubstr("Not saved: cannot write")));
  EXPECT_EQ(files(), before);
  EXPECT_TRUE(editor.has_unsaved_changes());
}

TEST_F(Shelved, TwoProgramsBothKeepTheirChanges) {
  LayoutShelf other_shelf = new_shelf();
  tiles::Editor other = other_shelf.load();
  other.select(0);
  other.delete_layout();
  set_gap(other, 3);
  other.import_layout(two_tiles("theirs"));
  other_shelf.save(other);

  editor.import_layout(two_tiles("ours"));
  shelf.save(editor);
  EXPECT_EQ(shelved(), "turtle:3 c:2 ours:2* theirs:2 ");

  editor.select(1);
  set_gap(editor, 4);
  shelf.save(editor);
  EXPECT_EQ(shelved(), "turtle:3* c:2 ours:2 theirs:2 turtle 2:4 ");
}

/// The edits of a run that is cut off, through their file, as the next run makes them again.
tiles::Editor after_a_cut(const tiles::Editor& edited, LayoutShelf& shelf) {
  tiles::Editor editor = shelf.load();
  const std::string text = to_text(Unfinished{.edits = unsaved_edits(edited)});
  redo_edits(unfinished_tiles_from_text(text, "").edits.value(), editor);
  return editor;
}

TEST_F(Shelved, TwoVersionsOfALayoutAreBothKeptAcrossACut) {
  for (const int gap : {3, 6}) {  // First of a built-in layout, and then of a file.
    LayoutShelf other_shelf = new_shelf();
    tiles::Editor other = other_shelf.load();
    editor = shelf.load();
    editor.select(*editor.find("turtle"));
    other.select(editor.current_index());
    set_gap(editor, gap + 1);
    set_gap(other, gap);
    ASSERT_TRUE(other_shelf.save(other));
    editor = after_a_cut(after_a_cut(editor, shelf), shelf);
    ASSERT_TRUE(shelf.save(editor));
  }
  EXPECT_EQ(shelved(), "a:2 turtle 2:4 turtle 3:7* turtle:6 c:2 ");
}

TEST_F(Shelved, ADeletionThatWasCutOffSparesALaterVersion) {
  tiles::Editor other = editor;
  editor.delete_layout();
  set_gap(other, 3);
  shelf.save(other);
  EXPECT_FALSE(after_a_cut(editor, shelf).has_unsaved_changes());
}

TEST_F(Shelved, AKillJustAfterASaveDoublesNoLayout) {
  set_gap(editor, 3);
  editor.import_layout(two_tiles("mine", 4));
  const tiles::Editor autosaved = editor;
  shelf.save(editor);
  EXPECT_FALSE(after_a_cut(autosaved, shelf).has_unsaved_changes());
}

TEST_F(Shelved, FilesPutInTheFolderJoinTheListAndDamagedOnesAreSetAside) {
  folder.put("layouts/bridge", "0 0 0\r\n0 6 0");
  folder.put("layouts/cut.layout", "kmahjongg-layout-v1.1\nw4\n");
  folder.put("tiles-layouts.json", "{");
  for (const std::size_t messages : {2U, 0U}) {
    EXPECT_EQ(shelved(), "a:2 turtle:2* c:2 bridge:6 ");
    EXPECT_EQ(errors.take().size(), messages);
  }
  EXPECT_THAT(files(), ElementsAre(Key("layouts/bridge"), Key("layouts/cut.layout.damaged-1"),
                                   Key("tiles-layouts.json.damaged-1")));
}

TEST_F(Shelved, AStrayFileIsPassedOverAndKeepsItsName) {
  const std::string readme = folder.put("layouts/README", "These are my layouts.\n");
  const auto before = files();
  EXPECT_EQ(shelved(), "a:2 turtle:2* c:2 ");
  EXPECT_THAT(errors.take(), ElementsAre(testing::StartsWith("Passed over: " + readme)));
  EXPECT_EQ(files(), before);
}

TEST_F(Shelved, ALayoutOfANewerFormatIsLeftAlone) {
  folder.put("layouts/newer.layout", "kmahjongg-layout-v1.2\nw4\nh2\nd1\n1212\n4343\n");
  folder.put("layouts/kyodai.layout", "Kyodai 7.0\n");
  const auto before = files();
  EXPECT_EQ(shelved(), "a:2 turtle:2* c:2 ");
  EXPECT_EQ(errors.take().size(), 2U);
  EXPECT_EQ(files(), before);
}

TEST_F(Shelved, AUsersOwnFileIsNeverRemovedOrReplaced) {
  const std::string commented = "kmahjongg-layout-v1.1\n# by me\nw6\nh2\nd1\n12..12\n43..43\n";
  folder.put("layouts/edited.layout", commented);
  folder.put("layouts/gone.layout", commented);
  folder.put("layouts/renamed.lay", "0 0 0\n0 6 0\n");
  const auto own = files();
  editor = shelf.load();
  editor.select(*editor.find("gone"));
  editor.delete_layout();
  editor.select(*editor.find("renamed"));
  editor.rename("new");
  editor.select(*editor.find("edited"));
  set_gap(editor, 5);
  ASSERT_TRUE(shelf.save(editor));
  EXPECT_THAT(files(), testing::IsSupersetOf(own));
  EXPECT_EQ(shelved(), "a:2 turtle:2 c:2 edited:5* new:6 ");
  EXPECT_THAT(files()["tiles-layouts.json"], HasSubstr("renamed.lay"));

  // A file that has changed since is offered again, and one that has gone is forgotten.
  folder.put("layouts/renamed.lay", "0 0 0\n0 8 0\n");
  EXPECT_EQ(shelved(), "a:2 turtle:2 c:2 edited:5* new:6 renamed:8 ");
  for (const auto& [name, bytes] : own) remove_file(folder.path + '/' + name);
  ASSERT_TRUE(shelf.save(editor));
  EXPECT_THAT(files()["tiles-layouts.json"], testing::Not(HasSubstr("renamed.lay")));
}

TEST_F(Shelved, AFileOfOursIsStillKnownInALaterRun) {
  editor.import_layout(two_tiles("mine", 3));
  shelf.save(editor);
  LayoutShelf later = new_shelf();
  editor = later.load();
  editor.rename("yours");
  later.save(editor);
  EXPECT_THAT(files(), ElementsAre(Key("layouts/yours.layout"), Key("tiles-layouts.json")));
}

TEST_F(Shelved, ANewerListIsRefusedAndUntouched) {
  folder.put("tiles-layouts.json", R"({"kind": "souiller tiles-layouts", "version": 3})");
  const auto before = files();
  set_gap(editor, 5);
  EXPECT_FALSE(shelf.save(editor));
  EXPECT_THAT(errors.take(), ElementsAre(HasSubstr("this is version 3")));
  EXPECT_EQ(files(), before);
}

TEST_F(Shelved, AListThatDeletesEverythingStillLeavesALayout) {
  folder.put("tiles-layouts.json", to_text(LayoutList{.deleted = {"a", "turtle", "c"}}));
  EXPECT_EQ(shelved(), "a:2* ");
}

TEST(LayoutLists, Version2HasHiddenFiles) {
  const std::string text = read_file(SAMPLES "/tiles-layouts-2.json");
  const LayoutList list{"gate", {"gate"}, {}, {{"bridge.lay", "1234567890123456789"}}};
  EXPECT_TRUE(layout_list_from_text(text, "sample") == list);
  EXPECT_TRUE(layout_list_from_text(to_text(list), "") == list);
}

TEST(Drafts, AHalfMadeLayoutUnderANewNameKeepsItsSavedVersion) {
  tiles::Editor editor{{tiles::layout("turtle"), tiles::layout("hat")}};
  editor.delete_tile(0);
  editor.rename("tortoise");
  editor.select(1);
  ASSERT_TRUE(set_drafts_aside(editor));
  EXPECT_THAT(editor.layouts_to_save(),
              testing::ElementsAre(tiles::layout("turtle"), tiles::layout("hat")));
}

}  // namespace
}  // namespace common
