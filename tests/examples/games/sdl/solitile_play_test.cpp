#include "solitile_fixture.hpp"

namespace solitile {
namespace {

using testing::HasSubstr;
using namespace std::chrono_literals;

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
  EXPECT_EQ(app->desk().board.name, "a");
  EXPECT_TRUE(session().game().assisted());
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

TEST_F(Solitile, AStoppedClockHidesTheFaces) {
  EXPECT_GT(red_pixels(), 20);
  app->handle({kit::Action::interrupt});
  EXPECT_EQ(red_pixels(), 0);
  app->handle({kit::Action::resume});
  keys("F2");
  EXPECT_EQ(red_pixels(), 0);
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

TEST_F(Solitile, APlainShuffleLastsTheRun) {
  launch({"--plain-shuffle"});
  keys("F2");
  enter("7");
  EXPECT_TRUE(session().state() == tiles::deal(tiles::layout("turtle"), 7, false));
}

TEST_F(Solitile, ABadDroppedFileGetsAMessageAndTheGameGoesOn) {
  drop("0 0 0\n0 2 nonsense\n");
  EXPECT_THAT(message(), HasSubstr("dropped, line 2: "));
  EXPECT_EQ(title(), "turtle, board 1 - 144 tiles");
}

}  // namespace
}  // namespace solitile
