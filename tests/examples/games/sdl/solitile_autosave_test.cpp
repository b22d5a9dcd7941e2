// What Solitile keeps of a game that is left or cut off.
#include "solitile_fixture.hpp"

namespace solitile {
namespace {

using testing::HasSubstr;
using namespace std::chrono_literals;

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
  EXPECT_EQ(profile->all_boards().at(1).game.number(), 3);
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

TEST_F(Solitile, TheLastUnfinishedGameCanBeDeleted) {
  keys("Space Enter Space Enter F2 Enter F6 D Y");
  EXPECT_EQ(message(), "Deleted \"Last unfinished game\".");
  launch({});
  EXPECT_FALSE(profile->unfinished_game());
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

}  // namespace
}  // namespace solitile
