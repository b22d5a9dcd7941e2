#include "sdl/kit/desktop_keys.hpp"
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

TEST_F(Solitile, AStuckGameSaysSoAndCanBeUndoneRetriedOrReshuffled) {
  open_row("cababc");
  for (const char* const way_out : {"F8", "F1"}) {
    keys("Space Enter Space Enter");
    EXPECT_EQ(title(), "No Moves Left");
    keys(way_out);
    EXPECT_EQ(title(), "row - 6 tiles");
  }
  keys("Space Enter Space Enter S Enter Space Enter Enter Space Enter");
  EXPECT_EQ(title(), "row - Won");
  keys("S");
  EXPECT_EQ(message(), "There are no tiles left to reshuffle.");
  keys("F8 F8 F8 R");
  EXPECT_EQ(session().game().turns_played(), 2);
}

TEST_F(Solitile, WinningMoveSaysWhereTheGameWasLost) {
  open_row("abab");
  EXPECT_EQ(choices(), "Reshuffle, Try Again, New Board, Close");
  keys("Esc");
  EXPECT_THAT(advice(), HasSubstr("could never be won"));
  drop(tiles::to_text(
      tiles::arrange({"trap", {{0, 0, 0}, {0, 0, 1}, {4, 0, 0}, {8, 0, 0}}}, {0, 0, 0, 0})));
  click(face({4, 0, 0}));
  click(face({8, 0, 0}));
  keys("Enter");
  // One tile lies on the other, so no reshuffle is offered.
  EXPECT_EQ(choices(), "Undo, Go Back to Winnable, Try Again, New Board, Close");
  keys("Esc");
  EXPECT_EQ(advice(), "The game was lost 1 move back. G goes back there.");
}

TEST_F(Solitile, OneKeyGoesBackToWhereTheGameCouldBeWonAndCountsAsHelp) {
  tiles::Game game{tiles::layout("turtle"), 0};
  while (!game.state().over()) game.play(game.state().moves().back());
  const int turns_back = tiles::advise(game).turns_back.value();
  ASSERT_GT(turns_back, 1);
  drop(tiles::to_text(game));
  EXPECT_THAT(advice("G"), HasSubstr("Went back " + std::to_string(turns_back) + " moves"));
  EXPECT_EQ(tiles::solve(session().state()).solvable, tiles::Solvable::yes);
  EXPECT_TRUE(profile->had_help(game));
  EXPECT_EQ(advice("G"), "The game can still be won.");
  EXPECT_EQ(session().game().turns_undone(), turns_back);

  keys("Ctrl+Y");
  EXPECT_THAT(advice(), HasSubstr("lost 1 move back"));
  click(choice("Go Back to Winnable"));
  EXPECT_THAT(advice(""), HasSubstr("Went back 1 move"));
  for (int turn = 0; turn < turns_back; ++turn) keys("R");
  EXPECT_TRUE(session().state() == game.state());
}

TEST_F(Solitile, ADealThatCouldNeverBeWonHasNowhereToGoBackTo) {
  open_row("cababc");
  keys("Space Enter Space Enter");
  EXPECT_THAT(advice("G"), HasSubstr("never be won"));
  EXPECT_EQ(session().game().turns_played(), 1);
  EXPECT_EQ(choices(), "Undo, Reshuffle, Try Again, New Board, Close");
}

TEST_F(Solitile, AStaleAnswerIsNeverShown) {
  keys("F7 S");
  EXPECT_GT(app->timeout(), 100ms);  // Nothing is being waited for.
  app->elapse(1ms);
  EXPECT_EQ(title(), "turtle, board 1 - 144 tiles");
  EXPECT_THAT(message(), HasSubstr("Reshuffled"));
}

TEST_F(Solitile, WinningMovesWinAndTheTimeIsMarked) {
  app->elapse(3'725s);
  for (int move = 0; move < 72; ++move) {
    ASSERT_THAT(advice(), HasSubstr("proven"));
    keys("Enter");
  }
  EXPECT_EQ(title(), "turtle, board 1 - Won");
  EXPECT_TRUE(app->moving());
  draw();
  app->elapse(celebration_time);
  EXPECT_FALSE(app->moving() || app->timeout());
  keys("F8 R T");
  draw();

  launch({});
  keys("F3");
  EXPECT_EQ(dialog().parts().cards.at(0).note, "144 tiles") << "a win with help is no best time";
  const std::vector<common::BestTime> times = profile->best_times().at(0).entries;
  ASSERT_EQ(times.size(), 1U);
  EXPECT_TRUE(times[0].assisted && times[0].time == 3'725s);
}

TEST_F(Solitile, AWinWithoutHelpIsTheLayoutsBest) {
  drop("0 0 0\n0 2 0\n");
  app->elapse(3'725s);
  keys("Enter Space Enter F9 F9 Y F3");
  EXPECT_EQ(dialog().focused_card()->note, "2 tiles · best 1:02:05");
}

TEST_F(Solitile, HelpIsRememberedThroughUndoAndASavedBoard) {
  keys("S F8 F5 Enter F2 Enter");
  EXPECT_FALSE(session().game().assisted());
  keys("F6 Enter");
  EXPECT_TRUE(session().game().assisted());
}

TEST_F(Solitile, LoadingAnEarlierSaveOfTheBoardKeepsTheMarkOfHelp) {
  keys("Space Enter Space Enter F5 Enter S F6 Enter");
  EXPECT_EQ(session().game().turns_played(), 1);
  EXPECT_TRUE(session().game().assisted());
}

TEST_F(Solitile, TheMarkOfHelpStaysWithTheBoardByEveryRoute) {
  keys("F5 Enter");
  ASSERT_THAT(advice(), HasSubstr("proven"));
  launch({});  // A kill, before any move.
  for (const char* const route : {"F6 Enter", "F2 Enter F6 Enter", "F1", "F2 1 Enter"}) {
    keys(route);
    EXPECT_EQ(session().game().number(), 1) << route;
    EXPECT_TRUE(session().game().assisted()) << route;
  }
  keys("F2 2 Enter");
  EXPECT_FALSE(session().game().assisted());
}

TEST_F(Solitile, HelpThatOnlyASavedBoardKnowsOfReachesItsOtherSaves) {
  tiles::Game game{tiles::layout("turtle"), 5};
  folder.put("boards/a.game", tiles::to_text(game));
  game.mark_assisted();
  folder.put("boards/b.game", tiles::to_text(game));
  keys("F6 Enter");
  EXPECT_TRUE(session().game() == game);
}

TEST_F(Solitile, HelpInAnotherWindowCounts) {
  drop("0 0 0\n0 2 0\n");
  keys("Enter Space");
  tiles::Game same = session().game();
  same.mark_assisted();
  EXPECT_TRUE(common::TileProfile{folder.path}.had_help(same));
  keys("Enter");
  EXPECT_TRUE(profile->best_times().at(0).entries.at(0).assisted);
}

TEST_F(Solitile, BeingCutOffLeavesTheLastUnfinishedGameAlone) {
  keys("Space Enter Space Enter F2");
  enter("2");
  keys("Space Enter Space Enter");
  EXPECT_THAT(app->close(), testing::IsEmpty());
  launch({});
  EXPECT_EQ(title(), "turtle, board 2 - 142 tiles");
  EXPECT_EQ(profile->unfinished_game().value().number(), 1);
}

TEST_F(Solitile, GamesThatCannotBeSavedOnLeavingWaitInTheAutosave) {
  const std::string path = folder.put("last-board.game", "souiller tiles-game 99\n");
  keys("Space Enter Space Enter F2 2 Enter Space Enter Space Enter");
  launch({"-b3"});
  EXPECT_THAT(app->close(), testing::Contains(HasSubstr("Not saved")));
  common::remove_file(path);
  launch({});
  keys("F6");
  EXPECT_EQ(dialog().parts().cards.size(), 2U);
  keys("Right Enter");
  EXPECT_EQ(title(), "turtle, board 1 - 142 tiles");
  keys("F6 Enter");
  EXPECT_EQ(title(), "turtle, board 2 - 142 tiles");
}

TEST_F(Solitile, AWinThatCannotBeSavedWaitsInTheAutosave) {
  const std::string path =
      folder.put("tiles-times.json", R"({"kind": "souiller tiles-times", "version": 99})");
  drop("0 0 0\n0 2 0\n");
  app->elapse(9s);
  keys("Enter Space Enter F10");
  EXPECT_THAT(app->close(), testing::Contains(HasSubstr("Not saved")));
  common::remove_file(path);
  launch({});
  EXPECT_THAT(common::TileProfile{folder.path}.best_times().at(0).entries,
              testing::ElementsAre(testing::Field(&common::BestTime::time, 9s)));
  EXPECT_THAT(app->close(), testing::IsEmpty());
  EXPECT_FALSE(common::file_exists(folder.path + "/unfinished/solitile-1.json"));
}

TEST_F(Solitile, AKillBetweenTheTimeAndTheAutosaveListsTheWinOnce) {
  drop("0 0 0\n0 4 0\n0 8 0\n0 12 0\n");
  keys("Enter Space Enter");
  ASSERT_EQ(profile->at_risk(), "");
  const std::string autosave = common::read_file(folder.path + "/unfinished/solitile-1.json");
  for (const auto time : {2s, 1s}) {
    app->elapse(time);
    keys("Space Enter Space Enter");
    EXPECT_EQ(profile->best_times().at(0).entries.size(), 1U);
    EXPECT_THAT(app->close(), testing::IsEmpty());
    folder.put("unfinished/solitile-1.json", autosave);
    launch({});
  }
  EXPECT_EQ(profile->best_times().at(0).entries.at(0).time, 1s);
}

TEST_F(Solitile, ItResumesWhereItWasClosed) {
  keys("F3 Right Enter Space Enter Space Enter");
  app->elapse(1s);
  const tiles::Game closed_at = session().game();
  keys("F10");
  EXPECT_THAT(app->close(), testing::IsEmpty());
  launch({});
  EXPECT_TRUE(session().game() == closed_at);
  keys("F9 F9");
  EXPECT_TRUE(session().game() == closed_at) << "the editor opens on the game's layout";
}

TEST_F(Solitile, OfSeveralClosedWindowsTheLastResumesAndTheOthersAreInLoadBoard) {
  const auto now = std::filesystem::file_time_type::clock::now();
  for (const auto& [board, age] : {std::pair{1, 2h}, {2, 1h}, {3, 3h}}) {
    tiles::Game game{tiles::layout("turtle"), board};
    game.play(game.state().moves().at(0));
    const std::string path = folder.put("unfinished/solitile-" + std::to_string(board) + ".json",
                                        to_text(common::Unfinished{game}));
    std::filesystem::last_write_time(common::os::to_path(path), now - age);
  }
  launch({});
  EXPECT_EQ(title(), "turtle, board 2 - 142 tiles");
  EXPECT_EQ(profile->unfinished_game().value().number(), 1);
  EXPECT_EQ(profile->left_boards().list().at(0).game.number(), 3);
  EXPECT_THAT(app->close(), testing::IsEmpty());
  EXPECT_FALSE(common::file_exists(folder.path + "/unfinished/solitile-1.json"));
}

TEST_F(Solitile, AReadOnlyAutosaveGivesWayToAnother) {
  keys("Space Enter Space Enter");
  EXPECT_THAT(app->close(), testing::IsEmpty());
  const std::string path = folder.path + "/unfinished/solitile-1.json";
  std::filesystem::permissions(common::os::to_path(path), std::filesystem::perms{0444});
  launch({});
  keys("Space Enter Space Enter");
  EXPECT_THAT(app->close(), testing::IsEmpty());
  EXPECT_FALSE(common::file_exists(path));
  launch({});
  EXPECT_EQ(title(), "turtle, board 1 - 140 tiles");
  EXPECT_FALSE(profile->unfinished_game());
}

TEST_F(Solitile, LeavingIsHeldUntilTheGamesAreSavedOrGivenUp) {
  const std::string in_the_way = folder.put("unfinished", "");
  folder.put("last-board.game", "souiller tiles-game 99\n");
  keys("Space Enter Space Enter F2 2 Enter Space Enter Space Enter F10 T");
  EXPECT_FALSE(app->finished());
  EXPECT_THAT(dialog().parts().text, HasSubstr("your game and a game that you left: cannot write"));
  keys("C");
  EXPECT_FALSE(app->agree_to_close());
  EXPECT_TRUE(app->agree_to_close());
  common::remove_file(in_the_way);
  keys("T");
  EXPECT_TRUE(app->finished());
  launch({});
  EXPECT_EQ(title(), "turtle, board 2 - 142 tiles");
  EXPECT_EQ(profile->unfinished_game().value().number(), 1);
}

TEST_F(Solitile, AMarkOfHelpThatCannotBeSavedWaitsInTheAutosave) {
  folder.put("tiles-helped.json", R"({"kind": "souiller tiles-helped", "version": 99})");
  keys("F5 Enter");
  EXPECT_THAT(advice(), HasSubstr("Not saved"));
  keys("F2 2 Enter");
  for (int start = 0; start < 2; ++start) launch({});
  keys("F6 Enter");
  EXPECT_EQ(title(), "turtle, board 1 - 144 tiles");
  EXPECT_TRUE(session().game().assisted());
}

TEST_F(Solitile, MarksOfHelpInGamesAndTimesCountForANewDeal) {
  const auto helped = [](int board) {
    tiles::Game game{tiles::layout("turtle"), board};
    game.mark_assisted();
    return tiles::to_text(game);
  };
  folder.put("last-board.game", helped(2));
  folder.put("boards/mine.game", helped(3));
  common::TimeTable table = common::empty_table(tiles::layout("turtle"));
  table.entries = {{.time = 9s, .board = 5}, {.time = 9s, .board = 4, .assisted = true}};
  folder.put("tiles-times.json", common::to_text(std::vector{table}));
  for (const char* const flag : {"-b2", "-b3", "-b4", "-b5"}) {
    launch({flag});
    EXPECT_EQ(session().game().assisted(), session().game().number() != 5) << flag;
  }
}

TEST_F(Solitile, TheLastUnfinishedGameCanBeDeleted) {
  keys("Space Enter Space Enter F2 Enter F6 D Y");
  EXPECT_EQ(message(), "Deleted \"Last unfinished game\".");
  launch({});
  EXPECT_FALSE(profile->unfinished_game());
}

TEST_F(Solitile, AStoppedClockHidesTheFaces) {
  EXPECT_GT(red_pixels(), 20);
  app->handle({kit::Action::interrupt});
  EXPECT_EQ(red_pixels(), 0);
  app->handle({kit::Action::resume});
  keys("F2");
  EXPECT_EQ(red_pixels(), 0);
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

TEST_F(Solitile, EveryAnswerTakesItsFirstLetter) {
  for (const char* const route : {"F3 C", "F5 Enter F6 C", "T C"}) {
    keys(route);
    EXPECT_EQ(title(), "turtle, board 1 - 144 tiles") << route;
  }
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

TEST(DesktopKeys, CtrlZAndCtrlYGoByTheLetterInAnyLayout) {
  const auto key = [](SDL_Keycode code, SDL_Scancode place, int modifiers) {
    SDL_Event raw{};
    raw.type = SDL_KEYDOWN;
    raw.key.keysym = {place, code, static_cast<Uint16>(modifiers), 0};
    const std::optional<kit::Event> event = kit::desktop_event(raw);
    return event ? event->key : kit::Key::other;
  };
  EXPECT_EQ(key(SDLK_z, SDL_SCANCODE_Y, KMOD_LCTRL), kit::Key::undo);  // German.
  EXPECT_EQ(key(0x44f, SDL_SCANCODE_Z, KMOD_RCTRL), kit::Key::undo);   // Russian.
  EXPECT_EQ(key(SDLK_y, SDL_SCANCODE_Z, KMOD_LCTRL), kit::Key::redo);
  EXPECT_EQ(key(SDLK_z, SDL_SCANCODE_Z, KMOD_LCTRL | KMOD_LSHIFT), kit::Key::redo);
  EXPECT_EQ(key(SDLK_z, SDL_SCANCODE_Z, KMOD_LCTRL | KMOD_RALT), kit::Key::other);  // AltGr.
}

TEST_F(Solitile, AGameIsThereAfterAKill) {
  keys("Space Enter Space Enter");
  app->elapse(7s);
  const tiles::Game cut_at = session().game();
  launch({});
  EXPECT_TRUE(session().game() == cut_at);
  launch({"-b2"});
  EXPECT_TRUE(profile->unfinished_game() == cut_at) << "since a flag chose another";
  launch({});
  EXPECT_EQ(session().game().turns_played(), 0);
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

TEST_F(Solitile, ANameOfNoWidthIsPlayed) {
  drop(tiles::to_text(tiles::arrange({"\u200d", {{0, 0, 0}, {2, 0, 0}}}, {0, 0})));
  draw();
  keys("Enter Space Enter");
  EXPECT_THAT(title(), testing::EndsWith("Won"));
}

TEST_F(Solitile, TheClockStopsForDialogsHelpAndTheEditor) {
  for (const auto& [stop, go] : {std::pair{"F2", "Esc"}, {"H", "X"}, {"F9", "F9"}}) {
    keys(stop);
    EXPECT_EQ(app->timeout(), std::nullopt);
    app->elapse(5s);
    keys(go);
    app->elapse(400ms);
  }
  EXPECT_EQ(session().game().elapsed(), 1200ms);
  EXPECT_EQ(app->timeout(), 800ms);
}

TEST_F(Solitile, TheClockStopsWhileAnotherWindowHasTheFocus) {
  keys("F7");
  app->handle({kit::Action::interrupt});
  while (app->timeout()) app->elapse(5s);
  EXPECT_THAT(message(), HasSubstr("clock has stopped"));
  app->handle({kit::Action::resume});
  app->elapse(1s);
  EXPECT_EQ(session().game().elapsed(), 1s);
  EXPECT_THAT(message(), HasSubstr("proven"));
}

TEST_F(Solitile, NoCommandLosesAGameInProgress) {
  for (const char* const leave : {"F1", "F2 Enter", "F3 Right Enter", "F9 F6 Right Enter F9"}) {
    keys("Space Enter Space Enter");
    app->elapse(7s);
    const tiles::Game left = session().game();
    keys(leave);
    EXPECT_THAT(message(), HasSubstr("F6 has the game that you left.")) << leave;
    keys("F6 Enter");
    EXPECT_TRUE(session().game() == left) << leave;
  }
}

TEST_F(Solitile, TheUnfinishedGameOutlastsTheRunAndSwapsWithAnother) {
  keys("Space Enter Space Enter F10");
  EXPECT_THAT(app->close(), testing::IsEmpty());
  launch({"-b2"});
  EXPECT_EQ(message(), "F6 has your last unfinished game.");
  keys("Space Enter Space Enter F6 Enter");
  EXPECT_EQ(title(), "turtle, board 1 - 142 tiles");
  keys("F6 Enter");
  EXPECT_EQ(title(), "turtle, board 2 - 142 tiles");
  EXPECT_EQ(profile->unfinished_game().value().number(), 1);
}

TEST_F(Solitile, OnlyUnsavedMovesDisplaceTheUnfinishedGame) {
  keys("Space Enter Space Enter F2 Enter");
  keys("F2 Enter Space Enter Space Enter F5 Enter");  // An untouched game goes,
  keys("F1 F6 Right Enter F2 Enter F6 Enter");        // then a saved one, then a loaded one.
  EXPECT_EQ(title(), "turtle, board 1 - 142 tiles");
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

TEST_F(Solitile, APlainShuffleLastsTheRun) {
  launch({"--plain-shuffle"});
  keys("F2");
  enter("7");
  EXPECT_TRUE(session().state() == tiles::deal(tiles::layout("turtle"), 7, false));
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

TEST_F(Solitile, ABadDroppedFileGetsAMessageAndTheGameGoesOn) {
  drop("0 0 0\n0 2 nonsense\n");
  EXPECT_THAT(message(), HasSubstr("dropped, line 2: "));
  EXPECT_EQ(title(), "turtle, board 1 - 144 tiles");
}

}  // namespace
}  // namespace solitile
