#include <set>

#include "solitile_fixture.hpp"

namespace solitile {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST_F(Solitile, InTheEditorTheMouseBuildsAndReachesTheMenu) {
  const auto menu = [this](std::size_t function_key) {
    click(app->frame().box_of(function_key - 1));
  };
  menu(9);
  menu(1);
  const kit::Box cell = face({5, 3, 0});
  for (int level = 0; level < 8; ++level) click(cell);
  EXPECT_EQ(app->desk().editor.current().positions.back(), (tiles::TilePosition{5, 3, 7}));
  app->handle({kit::Action::point, face({5, 3, 7}).centre()});
  EXPECT_EQ(app->meanings().left, "Add on level 8");
  EXPECT_EQ(app->meanings().right, "Delete on level 7");
  click(face({5, 3, 7}), Key::right_button);
  EXPECT_EQ(title(), "Editing turtle - 7 tiles, not saved");
  draw();
  menu(8);
  menu(9);
  click(dialog().choice_box(2));  // Discard
  EXPECT_EQ(title(), "turtle, board 1 - 144 tiles");
  EXPECT_FALSE(app->desk().editor.has_unsaved_changes());
}

TEST_F(Solitile, TheEditorRedoesButNeverASave) {
  keys("F9 Space Space Ctrl+Z F8 Ctrl+Y");
  EXPECT_EQ(title(), "Editing turtle - 143 tiles, not saved");
  keys("F6 Right Enter F7 R");
  EXPECT_EQ(title(), "Editing turtle - 142 tiles, not saved");
  keys("R");
  EXPECT_EQ(message(), "There is no change to make again.");
}

TEST_F(Solitile, ADragPaintsOneLevelAndIsOneUndoStep) {
  using Positions = std::vector<tiles::TilePosition>;
  const auto positions = [this] { return app->desk().editor.current().positions; };
  keys("F9 F1");
  drag({{3, 1, 0}, {9, 1, 0}, {3, 1, 0}, {3, 3, 0}});
  const Positions ground{{3, 1, 0}, {5, 1, 0}, {7, 1, 0}, {9, 1, 0}, {3, 3, 0}};
  EXPECT_EQ(positions(), ground);
  drag({{7, 1, 0}, {15, 1, 0}});  // It stops where nothing is underneath.
  EXPECT_EQ(positions().size(), 7U);
  drag({{9, 1, 1}, {3, 1, 1}, {9, 1, 1}}, Key::right_button);
  EXPECT_EQ(positions(), ground);
  keys("F8");
  EXPECT_EQ(positions().size(), 7U);
  keys("F8 F8");
  EXPECT_EQ(positions(), Positions{});
  keys("R");
  EXPECT_EQ(positions(), ground);
}

TEST_F(Solitile, ADragStopsAtTheGridsEdgeAndWhenTheFocusGoes) {
  keys("F9 F1");
  drag({{3, 0, 0}, {-9, 0, 0}});
  EXPECT_EQ(title(), "Editing turtle - 2 tiles, not saved");
  app->handle(
      {.action = kit::Action::press, .place = face({8, 8, 0}).centre(), .key = Key::left_button});
  app->handle({kit::Action::interrupt});
  app->handle({kit::Action::point, face({20, 8, 0}).centre()});
  EXPECT_EQ(title(), "Editing turtle - 2 tiles, not saved");
}

TEST_F(Solitile, ADragIsAutosavedAtItsEndAndNotAtEachMotion) {
  const auto autosaved_tiles = [this] {
    profile->flush();
    const std::string text = common::read_file(folder.path + "/unfinished/solitile-1.json");
    return common::unfinished_tiles_from_text(text, "").edits.value().added.at(0).draft.positions;
  };
  keys("F9 F1");
  const kit::Point end = face({7, 1, 0}).centre();
  app->handle(
      {.action = kit::Action::press, .place = face({3, 1, 0}).centre(), .key = Key::left_button});
  app->handle({kit::Action::point, end});
  EXPECT_EQ(title(), "Editing turtle - 3 tiles, not saved");
  EXPECT_EQ(autosaved_tiles().size(), 0U);
  app->handle({.action = kit::Action::release, .place = end, .key = Key::left_button});
  EXPECT_EQ(autosaved_tiles().size(), 3U);
}

TEST_F(Solitile, ThePointerReachesEveryCellRoundATallStack) {
  keys("F9 F1 Enter Enter Enter Enter Enter");
  const kit::Box near = face({16, 8, 0}).grown(60);
  std::set<std::pair<int, int>> reached;
  for (int y = 0; y < near.height; y += 3) {
    for (int x = 0; x < near.width; x += 3) {
      click({near.left + x, near.top + y, 0, 0});
      for (const auto tile : app->desk().editor.current().positions)
        reached.emplace(tile.x, tile.y);
      keys("F8");
    }
  }
  for (int y = 6; y <= 10; ++y) {
    for (int x = 14; x <= 18; ++x) EXPECT_THAT(reached, Contains(std::pair{x, y}));
  }
}

TEST_F(Solitile, TheEditorsCursorPassesATallStackAndStopsAtTheEdge) {
  keys("F9 F1");
  for (int level = 0; level < 30; ++level) keys("Enter");
  keys("Right Right Enter Left Left Left Left Enter Right Right Space");
  for (int step = 0; step < 20; ++step) keys("Up");
  keys("Down Enter");
  EXPECT_THAT(app->desk().editor.current().positions,
              testing::IsSupersetOf<tiles::TilePosition>({{18, 8, 0}, {14, 8, 0}, {16, 1, 0}}));
  EXPECT_EQ(title(), "Editing turtle - 32 tiles, not saved");
}

TEST_F(Solitile, TheEditorHasAHelpPageOfItsOwn) {
  const auto help_page = [this] {
    keys("H");
    draw();
    SDL_RenderFlush(renderer.get());
    keys("X");
    return std::string(static_cast<const char*>(screen->pixels),
                       static_cast<std::size_t>(screen->pitch * screen->h));
  };
  const std::string in_play = help_page();
  EXPECT_TRUE(help_page() == in_play);
  keys("F9");
  EXPECT_FALSE(help_page() == in_play);
}

TEST_F(Solitile, SaveChangesKeepsTheLayoutBeingEditedAsTheDefault) {
  keys("F9 F6 Right Enter F5");
  enter("turtle");
  EXPECT_THAT(dialog().complaint(), HasSubstr("already"));
  enter("s");
  keys("F7");
  const tiles::Draft edited = app->desk().editor.current();
  launch({"-b2"});
  EXPECT_EQ(title(), "turtles, board 2 - 144 tiles");
  EXPECT_TRUE(app->desk().editor.at(1) == edited);
}

TEST_F(Solitile, ARefusedSaveShowsTheLayoutAndWhy) {
  keys("F9 Space F7");
  EXPECT_EQ(title(), "Editing turtle - 143 tiles, not saved");
  EXPECT_EQ(message(), "Not saved: \"turtle\" has 143 tiles; it needs exactly 144.");
  EXPECT_TRUE(common::files_in(folder.path).empty());
  keys("F10 N");
  EXPECT_TRUE(app->finished());
}

TEST_F(Solitile, AHalfMadeLayoutIsKeptAsADraft) {
  keys("F9 F2 Enter Enter F10 Enter");
  EXPECT_TRUE(app->finished());
  EXPECT_THAT(app->close(), testing::IsEmpty());
  launch({});
  EXPECT_EQ(title(), "Editing layout 1 - 1 tile, not saved");
  keys("Enter F10 N");  // Only the new tile is not saved.
  launch({});
  keys("F9 N F10");
  EXPECT_TRUE(app->finished());
  EXPECT_THAT(app->close(), testing::IsEmpty());
  launch({});
  EXPECT_THAT(title(), testing::StartsWith("turtle, board"));
  keys("F9");
  EXPECT_EQ(title(), "Editing layout 1 - 1 tile, not saved");
}

TEST_F(Solitile, ADraftThatCannotBeWrittenKeepsTheProgramOpen) {
  folder.put("unfinished", "");
  keys("F9 F1 F10 K");
  EXPECT_THAT(dialog().parts().text, HasSubstr("your changes to the layouts: cannot write"));
  keys("C");
  EXPECT_FALSE(app->agree_to_close());
  EXPECT_FALSE(app->agree_to_close());
  EXPECT_EQ(title(), "Not Everything Is Saved");
  keys("L");
  EXPECT_TRUE(app->finished());
}

TEST_F(Solitile, HalfMadeLayoutsStayDraftsWhileTheOthersAreSaved) {
  keys("F9 Space F2 Enter Enter F10 K");
  launch({});
  drop("0 0 0\n0 2 0\n");
  keys("F7");
  EXPECT_THAT(message(), HasSubstr("is \"dropped\". Still a draft: \"layout 1\" has 1 tile"));
  const tiles::Editor saved = common::TileProfile{folder.path}.layouts().load();
  EXPECT_EQ(saved.current().name, "dropped");
  EXPECT_EQ(saved.at(0).positions.size(), 144U);
  EXPECT_FALSE(saved.find("layout 1"));
  keys("F10");
  EXPECT_TRUE(app->finished());
  launch({});
  EXPECT_EQ(app->desk().editor.at(0).positions.size(), 1U);
  EXPECT_EQ(app->desk().editor.at(1).positions.size(), 143U);
}

TEST_F(Solitile, ADraftThatCouldBeSavedOutlastsDontSave) {
  keys("F9");
  drop("0 0 0\n0 2 0\n");
  keys("F10 K");
  launch({});
  keys("F1 F10 N");
  launch({});
  EXPECT_EQ(title(), "Editing dropped - 2 tiles, not saved");
}

TEST_F(Solitile, AnEditOfTheFirstFormatSparesWhatAnotherRunHasSaved) {
  keys("F9");
  drop("0 0 0\n0 2 0\n");
  keys("F7");
  const tiles::Draft theirs = app->desk().editor.current();
  folder.put("unfinished/solitile-9.json",
             R"({"kind": "souiller tiles-unfinished", "version": 1, "current": "dropped",
                 "removed": ["dropped"], "added": [{"index": 0, "name": "dropped",
                 "tiles_needed": 2, "tiles": [[0, 0, 0], [6, 0, 0]]}]})");
  launch({});
  keys("F7");
  const tiles::Editor saved = common::TileProfile{folder.path}.layouts().load();
  EXPECT_EQ(saved.current().name, "dropped 2");
  EXPECT_TRUE(saved.at(saved.find("dropped").value()) == theirs);
}

TEST_F(Solitile, AnUnfinishedLayoutIsKeptButNotPlayed) {
  keys("F9 F2 Enter F9 N");
  EXPECT_EQ(title(), "turtle, board 1 - 144 tiles");
  keys("F3 Enter");
  EXPECT_THAT(dialog().complaint(), HasSubstr("\"layout 1\" has 0 tiles"));
  keys("Esc F9");
  EXPECT_EQ(title(), "Editing layout 1 - 0 tiles, not saved");
}

TEST_F(Solitile, ClosingTheWindowOffersToSaveEdits) {
  keys("F9 F3");
  EXPECT_FALSE(app->agree_to_close());
  keys("Esc");
  EXPECT_FALSE(app->agree_to_close());
  keys("Enter");
  EXPECT_TRUE(app->finished());

  launch({});
  EXPECT_EQ(app->desk().editor.find("turtle"), std::nullopt);
  keys("B F7");
  launch({});
  EXPECT_EQ(app->desk().editor.find("turtle"), 0U);
  EXPECT_TRUE(app->agree_to_close());
}

TEST_F(Solitile, UnsavedEditsAreThereAfterAKillUntilTheyAreRefused) {
  keys("F9 Space F6 Right Enter F3 F2 Enter Enter");
  const tiles::Editor edited = app->desk().editor;
  for (int kill = 0; kill < 2; ++kill) {
    launch({});
    EXPECT_EQ(title(), "Editing layout 1 - 1 tile, not saved");
    ASSERT_EQ(app->desk().editor.size(), edited.size());
    for (std::size_t index = 0; index < edited.size(); ++index)
      EXPECT_TRUE(app->desk().editor.at(index) == edited.at(index));
  }
  keys("F9 D F10");
  launch({});
  EXPECT_FALSE(app->desk().editor.has_unsaved_changes());
}

TEST_F(Solitile, AGameThatComesBackAddsNoCopyOfItsEditedLayout) {
  keys("Space Enter Space Enter F9 F1");
  launch({});
  keys("F9 N F9");
  EXPECT_EQ(title(), "Editing turtle - 0 tiles, not saved");
}

TEST_F(Solitile, TheFirstFormatOfUnfinishedWorkOpens) {
  folder.put("unfinished/solitile-1.json", common::read_file(SAMPLES "/tiles-unfinished-1.json"));
  launch({});
  EXPECT_EQ(title(), "Editing layout 1 - 1 tile, not saved");
  EXPECT_EQ(session().game().turns_played(), 1);
}

TEST_F(Solitile, TheSecondFormatOfUnfinishedWorkOpens) {
  folder.put("unfinished/solitile-1.json", common::read_file(SAMPLES "/tiles-unfinished-2.json"));
  launch({});
  EXPECT_EQ(title(), "row, board 1 - 2 tiles");
  EXPECT_EQ(profile->unfinished_game().value().number(), 2);
  EXPECT_TRUE(app->desk().editor.current() == (tiles::Draft{"draft", {{16, 8, 0}}}));
}

TEST_F(Solitile, CancellingTheQuestionOnLeavingGoesBackToTheDialogBeneath) {
  keys("F9 F1 F5");
  EXPECT_FALSE(app->agree_to_close());
  keys("C");
  EXPECT_EQ(title(), "Change Name");
}

TEST_F(Solitile, DroppedLayoutsJoinTheListAndTheChooserHasPages) {
  drop("0 0 0\n0 2 0\n");
  keys("F9");
  for (int gap = 3; gap < 7; ++gap) drop("0 0 0\n0 " + std::to_string(gap) + " 0\n");
  keys("F9 Y F3 PgUp");
  EXPECT_EQ(dialog().parts().card, 0U);
  keys("PgDn PgDn");
  draw();
  click(dialog().choice_box(0));  // Next Page
  click(dialog().card_box(12));
  EXPECT_EQ(session().state().layout().name(), "dropped 4");
  launch({});
  EXPECT_THAT(title(), testing::StartsWith("dropped 5, board "));
}

}  // namespace
}  // namespace solitile
