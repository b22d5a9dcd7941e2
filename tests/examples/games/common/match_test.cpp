#include "common/arena/match.hpp"

#include <climits>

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
  EXPECT_EQ(match.event_cells(match.board(), 0).crash.value().y, -1);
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

TEST(MatchFile, BothFormatsOfOneMatchPlayAsTheyDid) {
  const std::string json = read_file(SAMPLES "/arena-match-1.json");
  const std::string text = read_file(SAMPLES "/match-replay-1.txt");
  const MatchHistory history = match_from_text(text, "f");
  EXPECT_TRUE(history.state().over());
  EXPECT_TRUE(record_from_text("// Mine\n" + json, "f") == Record{history});
  EXPECT_EQ(replay_text(history), text);
}

/// Writes any values as a match, with sound checksums. Its ticks change nothing.
struct Forgery {
  using Move = arena::Moves;
  static constexpr std::string_view name = Match::name;
  static void fields(auto& match, auto&& field) { Match::fields(match, field); }
  friend void advance(Forgery& /*match*/, const Move& /*moves*/) {}
  [[nodiscard]] static bool over() { return false; }
  bool operator==(const Forgery&) const = default;

  // NOLINTBEGIN(readability-identifier-naming): those of a Match.
  MatchRules rules_;
  int round_ = 1;
  Match::Phase phase_ = Match::Phase::ready;
  int ticks_left_ = 16;
  std::vector<int> wins_{0, 0};
  arena::State board_ = Match{MatchRules{}}.board();
  // NOLINTEND(readability-identifier-naming)
};

TEST(MatchFile, AForgedStartIsRefusedBeforeItIsPlayed) {
  const auto read = [](const Forgery& start, std::size_t ticks) {
    return match_from_text(
        replay_text(souiller::engine::record(start, std::vector<arena::Moves>(ticks))), "f");
  };
  EXPECT_TRUE(read({}, 0).state() == Match{MatchRules{}});

  const std::string other = "does not start as its rules say";
  const std::vector<std::pair<Forgery, std::string>> forgeries{
      {{{.players = 0}}, "from 1 to 2 players, not 0"},
      {{{.rivals = INT_MAX}}, "from 0 to 3 rivals"},
      {{{.rivals = 0}}, "a second player or a rival"},
      {{{.rounds = INT_MAX}}, "from 1 to 9 rounds"},
      {{{.width = INT_MAX}}, "width"},
      {{{.walls = {{-1, 0}}}}, "a wall"},
      {{{.walls = std::vector<souiller::Cell>(20'000)}}, "walls, not 20000"},
      {{{.meals_per_dropping = -1}}, "meals_per_dropping"},
      {{{.seed = 1}}, other},
      {{.rules_{}, .round_ = INT_MAX}, other},
      {{.rules_{}, .round_ = 3, .phase_ = Match::Phase::result}, other},
      {{.rules_{}, .phase_ = Match::Phase{9}}, other},
      {{.rules_{}, .ticks_left_ = INT_MIN}, other},
      {{.rules_{}, .wins_ = {}}, other},
      {{.rules_{}, .board_ = arena::State{}}, other}};
  for (const auto& each : forgeries) {
    for (const std::size_t ticks : {0U, 100U}) {
      EXPECT_THAT([&] { read(each.first, ticks); },
                  testing::ThrowsMessage<souiller::Error>(
                      testing::AllOf(testing::StartsWith("f"), testing::HasSubstr(each.second))));
    }
  }
}

TEST(MatchFile, AFaultInJsonIsNamed) {
  const std::string text = read_file(SAMPLES "/arena-match-1.json");
  const std::vector<std::array<std::string, 3>> faults{
      {R"("seed": ")", R"("seed": "1)", "the checksum differs"},
      {R"("seed": ")", R"("seed": "-)", "64 bits"},
      {"\"moves\": [\n    \"", "\"moves\": [\n    \"x",
       R"(moves[0]: each line must have the same length, and only letters of "urdl.")"},
      {R"("moves": [)", R"("moves": ["",)", "one line of moves"},
      {R"("maze": [)", R"("maze": [".",)", "maze[1]: each line"},
      {"arena-match", "arena-mtach", R"(kind: it must be "souiller arena-match")"},
      {R"("rivals": )", R"("rivals": 1)", "from 0 to 3"}};
  for (const auto& [from, to, cause] : faults) {
    const std::string faulty = std::string{text}.replace(text.find(from), from.size(), to);
    EXPECT_THAT([&] { (void)record_from_text(faulty, "f"); },
                testing::ThrowsMessage<souiller::Error>(testing::HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace common
