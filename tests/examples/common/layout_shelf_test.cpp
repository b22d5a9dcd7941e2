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
  EXPECT_THAT(troubles.take(), ElementsAre("Not saved: \"turtle\" has 1 tile; it needs exactly 2"));

  // The layout can be written, but not the list that comes after it.
  editor.add_tile({7, 0});
  std::filesystem::create_directory(os::to_path(folder.path + "/tiles-layouts.json.tmp"));
  EXPECT_FALSE(shelf.save(editor));
  EXPECT_THAT(troubles.take(), ElementsAre(HasSubstr("Not saved: cannot write")));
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

TEST_F(Shelved, FilesPutInTheFolderJoinTheListAndDamagedOnesAreSetAside) {
  folder.put("layouts/bridge", "0 0 0\r\n0 6 0");
  folder.put("layouts/cut.layout", "kmahjongg-layout-v1.1\nw4\n");
  folder.put("tiles-layouts.json", "{");
  for (const std::size_t messages : {2U, 0U}) {
    EXPECT_EQ(shelved(), "a:2 turtle:2* c:2 bridge:6 ");
    EXPECT_EQ(troubles.take().size(), messages);
  }
  EXPECT_THAT(files(), ElementsAre(Key("layouts/bridge"), Key("layouts/cut.layout.damaged-1"),
                                   Key("tiles-layouts.json.damaged-1")));
}

TEST_F(Shelved, AStrayFileIsPassedOverAndKeepsItsName) {
  const std::string readme = folder.put("layouts/README", "These are my layouts.\n");
  const auto before = files();
  EXPECT_EQ(shelved(), "a:2 turtle:2* c:2 ");
  EXPECT_THAT(troubles.take(), ElementsAre(testing::StartsWith("Passed over: " + readme)));
  EXPECT_EQ(files(), before);
}

TEST_F(Shelved, ANewerListIsRefusedAndUntouched) {
  folder.put("tiles-layouts.json", R"({"kind": "souiller tiles-layouts", "version": 2})");
  const auto before = files();
  set_gap(editor, 5);
  EXPECT_FALSE(shelf.save(editor));
  EXPECT_THAT(troubles.take(), ElementsAre(HasSubstr("this is version 2")));
  EXPECT_EQ(files(), before);
}

TEST_F(Shelved, AListThatDeletesEverythingStillLeavesALayout) {
  folder.put("tiles-layouts.json", to_text(LayoutList{.deleted = {"a", "turtle", "c"}}));
  EXPECT_EQ(shelved(), "a:2* ");
}

}  // namespace
}  // namespace common
