// Solitile's menu, its keys and its dialogs.
#include "solitile_fixture.hpp"

namespace solitile {
namespace {

using testing::HasSubstr;
using namespace std::chrono_literals;

TEST_F(Solitile, WhatLeavesTheWelcomeDoesNothingElse) {
  keys("H");
  EXPECT_EQ(title(), "Welcome");
  click(face({2, 0, 0}));
  keys("H F10");
  EXPECT_EQ(title(), "turtle, board 1 - 144 tiles");
  EXPECT_FALSE(app->finished());
}

TEST_F(Solitile, TheCornerSaysWhatTheButtonsDoNow) {
  const auto corner = [this] {
    const Meanings meanings = app->meanings();
    return meanings.left + '/' + meanings.right + '/' + meanings.both;
  };
  open_row("abba");
  app->handle({kit::Action::point, face({2, 0, 0}).centre()});
  EXPECT_EQ(corner(), "Select a free tile/Show moves/");
  click(face({0, 0, 0}));
  EXPECT_EQ(corner(), "Let go/Select a match/Let go");
  keys("PgUp");
  EXPECT_EQ(corner(), "Remove the pair/Next match/Let go");
  keys("Esc F2");
  EXPECT_EQ(corner(), "Choose/Cancel/");
}

TEST_F(Solitile, TheMenuHasTenEntriesAndTheRestBehindOneMore) {
  const kit::Box more = app->frame().box_of(10);
  const kit::Box dim = app->frame().box_of(14);
  EXPECT_EQ(app->menu().size(), 11U);
  click(dim);
  EXPECT_FALSE(app->desk().settings.dim);
  keys("D");
  EXPECT_TRUE(app->desk().settings.dim);
  click(more);
  click(dim);
  EXPECT_FALSE(app->desk().settings.dim);
  EXPECT_LE(app->frame().box_of(app->menu().size() - 1).bottom(), app->frame().menu().bottom());
  keys("Tab F9");
  EXPECT_EQ(app->menu().size(), 11U);
}

TEST_F(Solitile, AButtonThatIsDownWhenTheFocusGoesIsForgotten) {
  app->handle({.action = kit::Action::press, .key = Key::space});
  app->handle({kit::Action::interrupt});
  keys("Home");
  EXPECT_EQ(session().selection().size(), 1U);
}

TEST_F(Solitile, TheUsualKeysUndoAndRedoAndRepeat) {
  open_row("cababc");
  keys("Space Enter Space Enter Ctrl+Z");
  EXPECT_EQ(title(), "row - 6 tiles");
  keys("Ctrl+Y S Ctrl+Z");
  EXPECT_EQ(title(), "No Moves Left");
  keys("Esc");
  app->handle({.action = kit::Action::press, .key = Key::undo, .repeat = true});
  EXPECT_EQ(title(), "row - 6 tiles");
}

TEST_F(Solitile, EveryAnswerTakesItsFirstLetter) {
  for (const char* const route : {"F3", "F5 Enter F6", "T"}) {
    keys(route);
    ASSERT_NE(app->desk().dialogs.top(), nullptr) << route;
    keys("C");
    EXPECT_EQ(title(), "turtle, board 1 - 144 tiles") << route;
  }
}

TEST_F(Solitile, HavingNoMoveOpensADialogThatAClickBringsBack) {
  open_row("cababc");
  keys("Space Enter Space Enter");
  EXPECT_EQ(app->take_sound(), common::Sound::loss);
  EXPECT_EQ(title(), "No Moves Left");
  keys("Esc Esc D");
  EXPECT_EQ(message(), "No moves are left. A click shows the ways out.");
  click(face({2, 0, 0}));
  EXPECT_EQ(title(), "No Moves Left");
  keys("Enter");
  EXPECT_EQ(title(), "row - 6 tiles");
  keys("Space Enter Space Enter");
  click(choice("Reshuffle"));
  EXPECT_THAT(message(), HasSubstr("Reshuffled"));
}

TEST_F(Solitile, NoMovesLeftTakesItsOwnKeysAndStopsTheClock) {
  open_row("cababc");
  keys("Space Enter Space Enter D M F9 Ctrl+Y");
  click(app->frame().box_of(0));
  app->elapse(5s);
  EXPECT_EQ(title(), "No Moves Left");
  EXPECT_EQ(session().game().elapsed(), 0s);
  keys("C");
  EXPECT_EQ(title(), "row - 4 tiles");
  EXPECT_TRUE(app->desk().settings == common::TileSettings{} && profile->window().sound);
  keys("Enter R");
  EXPECT_THAT(message(), HasSubstr("Reshuffled"));
}

TEST_F(Solitile, OneRedoTooManyReshufflesNothing) {
  open_row("cababc");
  keys("Space Enter Space Enter F8 R");
  EXPECT_THAT(message(), HasSubstr("No moves are left"));
  keys("R");
  EXPECT_FALSE(session().game().assisted());
}

TEST_F(Solitile, ADoubleClickOnAWayOutDoesNotReachTheMenuBeneath) {
  open_row("cababc");
  keys("Space Enter Space Enter");
  const kit::Box undo = choice("Undo");
  ASSERT_TRUE(app->frame().box_of(5).contains(undo.centre())) << "Load Board is beneath";
  click(undo);
  click(undo);
  EXPECT_EQ(title() + message(), "row - 6 tiles");
}

TEST_F(Solitile, NoMovesLeftLeavesEveryTileInSight) {
  open_row("dcabcabd");
  keys("Space Enter Space Enter");
  ASSERT_EQ(title(), "No Moves Left");
  const std::vector<std::uint32_t> with_dialog = table_pixels();
  keys("Esc");
  EXPECT_TRUE(table_pixels() == with_dialog);
}

TEST_F(Solitile, NewBoardTakesANumberAndSaysWhatIsWrongWithOne) {
  keys("F2");
  enter("65536");
  EXPECT_EQ(dialog().complaint(), "Type a whole number from 0 to 65535.");
  draw();
  tap({.action = {}, .key = Key::backspace});
  enter("5");
  EXPECT_EQ(title(), "turtle, board 65535 - 144 tiles");
}

TEST_F(Solitile, TheColourIsTypedCycledOrClickedAndSettingsLast) {
  keys("F4");
  enter("63");
  keys("F4 F4 F4");
  EXPECT_EQ(app->colour(), 1);
  draw();
  keys("Esc");
  EXPECT_EQ(app->colour(), 63);
  keys("F4");
  click(dialog().card_box(20));
  keys("D C");
  EXPECT_TRUE(common::TileProfile{folder.path}.load_settings() ==
              (common::TileSettings{20, true, true}));
}

TEST_F(Solitile, ABoardIsSavedByNameAndReplacedOnlyOnRequest) {
  keys("F6");
  EXPECT_THAT(message(), HasSubstr("no saved board"));
  keys("Space Enter Space Enter F5");
  enter("mine");
  keys("F8 F5 Enter");
  EXPECT_EQ(title(), "Replace the Saved Board?");
  keys("A B");  // The key for Another Name is not part of the name.
  EXPECT_EQ(dialog().typed(), "B");
  keys("Esc F6");
  draw();
  keys("Enter");
  EXPECT_EQ(title(), "turtle, board 1 - 142 tiles");
  keys("F8 F5 Enter Y");
  launch({});
  keys("F6 Enter R");
  EXPECT_EQ(title(), "turtle, board 1 - 142 tiles");
}

TEST_F(Solitile, ASavedBoardIsDeletedOnlyOnRequest) {
  for (const char* const name : {"one", "two"}) {
    keys("F5");
    enter(name);
  }
  keys("F6 D Enter");
  EXPECT_EQ(dialog().parts().cards.size(), 2U);
  keys("Right D Y");
  EXPECT_EQ(message(), "Deleted \"two\".");
  EXPECT_EQ(common::files_in(folder.path + "/boards").size(), 1U);
  keys("D Y");
  EXPECT_EQ(title(), "turtle, board 1 - 144 tiles");
}

}  // namespace
}  // namespace solitile
