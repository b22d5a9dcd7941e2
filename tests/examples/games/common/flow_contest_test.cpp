// The screens of a match and of a tour.
#include "flow_fixture.hpp"
#include "json_value.hpp"
#include "tour_bot.hpp"

namespace common {
namespace {

using souiller::Cell;
using testing::HasSubstr;

TEST_P(Screens, AMatchThatComesBackIsFollowedByOneLikeIt) {
  const Options asked{.skill = 2,
                      .maze = built_in_mazes()[3],
                      .contest = Contest::match,
                      .players = 2,
                      .rivals = 0,
                      .rounds = 5};
  launch(asked);
  press({confirm, pause});
  launch({});
  EXPECT_TRUE(record_for(flow->options(), 0) == record_for(asked, 0));
}

TEST_P(Screens, TheThirdFormatOfAnUnfinishedMatchOpens) {
  const std::string text = read_file(SAMPLES "/snake-unfinished-3.json");
  EXPECT_EQ(value_of(to_text(unfinished_from_text(text, "f"))), value_of(text));
  // An autosave may be larger than other JSON.
  folder.put("unfinished/one-1.json", text + std::string(max_json_bytes, ' '));
  launch({});
  EXPECT_TRUE(flow->screen() == Screen::paused && board().turn() > 0);
}

TEST_P(Screens, BeforeARoundTheLastPressCountsAndIsShown) {
  launch({.seed = 1, .contest = Contest::match});
  press({confirm});
  const Cell start = board().snake(0).head;
  EXPECT_EQ(flow->play().banner(), "Round 1 starts in 5");
  EXPECT_EQ(flow->play().scene().snakes.at(0).aim, board().snake(0).heading);
  press({up, left, right, down});
  EXPECT_EQ(flow->play().scene().snakes.at(0).aim, snake::Input::down);
  EXPECT_EQ(flow->play().scene().snakes.at(1).aim, snake::Input::none) << "a rival has no arrow";
  while (board().turn() < 3) wait_for_ticks(1);
  EXPECT_TRUE(board().snake(0).head == (Cell{start.x, start.y + 3}));
  EXPECT_EQ(flow->play().scene().snakes.at(0).aim, snake::Input::none);
}

TEST_P(Screens, KeysAndLongFramesAtTheEndOfARoundDoNotReachTheNext) {
  launch({.speed = 5, .seed = 1, .contest = Contest::tour});
  press({confirm, left});
  while (!flow->play().progress().halted) flow->elapse(std::chrono::milliseconds{99});
  press({up, right, down});
  wait_for_ticks(20);
  EXPECT_TRUE(flow->play().shows_standings());
  press({pause});
  wait_for_ticks(50);
  press({pause});
  EXPECT_TRUE(flow->play().shows_standings() && flow->play().banner().empty());
  while (flow->play().progress().halted) wait_for_ticks(1);
  EXPECT_EQ(flow->play().banner(), "Maze 1 starts in 5");
  EXPECT_EQ(flow->play().scene().snakes.at(0).aim, board().snake(0).heading);
}

TEST_P(Screens, TwoPlayersPlayAMatchThatIsKept) {
  launch({.seed = 1});
  choose("Arena");
  choose("Players");
  go_to("Rivals");
  press({left});
  choose("Start");
  // Whoever starts on the left is first at that edge.
  for (int round = 1; round <= 3; ++round) {
    while (flow->play().banner().empty()) wait_for_ticks(1);
    lose_a_round(board().snake(0).head.x < board().snake(1).head.x ? 0 : 1);
  }
  const std::string score = flow->play().report().score;
  EXPECT_EQ(flow->heading() + ". " + score, "Player 1 wins the match. Player 1: 2, Player 2: 1");
  EXPECT_THAT(labels(), testing::Contains("Menu"));

  Options saved = Profile{"one", folder.path}.load({});
  EXPECT_TRUE(saved.players == 2 && saved.rivals == 0);
  saved.replay = saved.replay_files.at(0);
  launch(saved);
  wait_for_ticks(200);
  EXPECT_EQ(flow->play().report().score, score);
}

TEST_P(Screens, AMatchOrATourThatIsCutOffGoesOn) {
  for (const Contest contest : {Contest::match, Contest::tour}) {
    launch({.skill = 2, .seed = 1, .contest = contest, .rivals = 3});
    press({confirm});
    wait_for_ticks(26);
    const Record cut_at = flow->play().record();
    EXPECT_THAT(flow->close(), testing::IsEmpty());
    launch({});
    EXPECT_TRUE(flow->play().record() == cut_at && flow->options().contest == contest);
    press({pause});
    wait_for_ticks(16);
    EXPECT_GT(flow->play().progress().ticks_played, ticks_of(cut_at));
    flow->quit();
  }
}

TEST_P(Screens, ATourEndsInItsOwnTableAndIsKeptAsAReplay) {
  launch({.seed = 1});
  choose("Tour");
  choose("Start");
  while (flow->play().report().points == 0) {
    flow->handle(static_cast<Command>(hungry_moves(*flow->play().rounds())[0]));
    wait_for_ticks(1);
  }
  while (flow->screen() != Screen::naming) wait_for_ticks(1);
  const std::int64_t points = flow->play().report().points.value();
  flow->type("Bo");
  press({confirm});
  EXPECT_EQ(flow->heading(), "No lives left");
  choose("Scores");
  EXPECT_EQ(flow->table().title, "Tour, 1 player, skill 1, speed 3");
  EXPECT_EQ(flow->table().entries.at(0).points, points);
  EXPECT_EQ(flow->table().entries.at(0).name, "Bo");
  EXPECT_THAT(scores(), testing::IsEmpty());

  flow->open_file(folder.path + "/last-tour.replay");
  while (!flow->play().progress().over) wait_for_ticks(1);
  EXPECT_EQ(flow->play().report().points, points);
  wait_for_ticks(10);
  EXPECT_TRUE(flow->play().shows_standings());
  press({right});
  EXPECT_FALSE(flow->play().shows_standings());
}

TEST_P(Screens, ACountdownKeepsItsTimeInLongFrames) {
  launch({.speed = 5, .contest = Contest::tour});
  press({confirm});
  for (int beat = 0; beat < 4; ++beat) flow->elapse(Play::beat);
  EXPECT_EQ(flow->play().banner(), "Maze 1 starts in 1");
  flow->elapse(Play::beat);
  EXPECT_EQ(flow->play().banner(), "");
}

TEST_P(Screens, AThirdGamepadSteersNoSnakeOfTwoPlayers) {
  launch({.contest = Contest::tour, .players = 2});
  press({confirm});
  for (const int player : {0, 1}) flow->handle(down, player);
  flow->handle(up, 2);
  const auto aims_down = testing::Field(&Scene::Snake::aim, snake::Input::down);
  EXPECT_THAT(flow->play().scene().snakes, testing::ElementsAre(aims_down, aims_down));
}

TEST_P(Screens, AMazeWithoutRoomForAMatchGetsAMessage) {
  launch({.maze = load_maze(folder.put("level", tiny_level)), .contest = Contest::match});
  press({confirm});
  ASSERT_EQ(flow->messages().size(), 1U);
  EXPECT_THAT(flow->messages()[0], HasSubstr("height"));
  EXPECT_TRUE(flow->screen() == Screen::contest_menu);
}

}  // namespace
}  // namespace common
