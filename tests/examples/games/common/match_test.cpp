#include "common/arena/match.hpp"

#include <gmock/gmock.h>

#include "common/snake/headless.hpp"
#include "common/snake/options.hpp"
#include "common/storage/files.hpp"

namespace common {
namespace {

void play_straight_on(Match& match, Match::Phase until) {
  while (match.phase() != until) advance(match, {});
}

TEST(Match, InEveryMazeEverySnakeHasRoomToRun) {
  for (const Maze& maze : built_in_mazes()) {
    Match match{match_rules_for({.maze = maze, .players = 2, .rivals = 3}, 1)};
    play_straight_on(match, Match::Phase::playing);
    for (int turn = 0; turn < 4; ++turn) advance(match, {});
    EXPECT_EQ(match.board().alive_count(), 5) << maze.name;
  }
}

TEST(Match, TwoSnakesStartAlikeAndSoDraw) {
  Match match{{.players = 2, .rivals = 0, .rounds = 1}};
  const souiller::Cell head = match.board().snake(0).head;
  EXPECT_TRUE(match.board().snake(1).head == (souiller::Cell{38 - head.x, 18 - head.y}));
  play_straight_on(match, Match::Phase::result);
  EXPECT_TRUE(match.over() && !match.winner());
}

TEST(Match, FloorThatIsSealedOffBecomesWall) {
  const Match match{{.width = 9, .height = 3, .walls = {{2, 0}, {2, 1}, {2, 2}}}};
  EXPECT_EQ(match.board().rules().walls.size(), 9U);
}

TEST(Match, ARoundEndsWithItsLastPlayer) {
  Match match{{.rivals = 2}};
  play_straight_on(match, Match::Phase::playing);
  while (match.phase() == Match::Phase::playing) advance(match, {arena::Input::up});
  EXPECT_EQ(match.board().alive_count(), 2);
  EXPECT_EQ(match.remains(0).body.front().y, 0);
}

TEST(Match, PilotsFinishOneAtEverySkill) {
  for (int skill = 1; skill <= 2; ++skill) {
    EXPECT_THAT(
        play_headless(
            {.skill = skill,
             .seed = 3,
             .maze = {"Small", "",
                      std::make_shared<snake::Level>(snake::Level{"", "", "", "", 7, 7, {}, {}})},
             .arena = true}),
        testing::HasSubstr(" match"));
  }
}

TEST(MatchFile, TheFirstFormatPlaysAsItDid) {
  const std::string text = read_file(SAMPLES "/arena-match-1.json");
  MatchHistory history = match_from_text(text, "f");
  EXPECT_TRUE(match_from_text(to_text(history), "f") == history);
  history.go_to(history.moves().size());
  EXPECT_TRUE(history.state().over());
}

TEST(MatchFile, AFaultIsNamed) {
  const std::string text = read_file(SAMPLES "/arena-match-1.json");
  const std::vector<std::array<std::string, 3>> faults{
      {R"("seed": ")", R"("seed": "1)", "the checksum differs"},
      {R"("seed": ")", R"("seed": "-)", "64 bits"},
      {"\"moves\": [\n    \"", "\"moves\": [\n    \"x", "each u, r, d, l"},
      {R"("moves": [)", R"("moves": ["",)", "one line of moves"},
      {R"("maze": [)", R"("maze": [".",)", "each row of the maze"},
      {R"("rivals": )", R"("rivals": 1)", "from 0 to 3"}};
  for (const auto& [from, to, cause] : faults) {
    const std::string faulty = std::string{text}.replace(text.find(from), from.size(), to);
    EXPECT_THAT([&] { (void)match_from_text(faulty, "f"); },
                testing::ThrowsMessage<souiller::Error>(testing::HasSubstr(cause)));
  }
}

TEST(MatchFile, AnyJsonIsTakenForOneSoThatItsErrorNamesTheCause) {
  EXPECT_TRUE(is_match_text("\n // Mine\n{\"kind\": \"mistyped\"}"));
  EXPECT_FALSE(is_match_text("souiller snake-replay 1\n{"));
  EXPECT_FALSE(is_match_text(""));
}

}  // namespace
}  // namespace common
