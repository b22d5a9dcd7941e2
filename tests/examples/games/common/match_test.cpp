#include "common/arena/match.hpp"

#include <climits>
#include <set>

#include <gmock/gmock.h>

#include "common/snake/headless.hpp"
#include "common/snake/options.hpp"
#include "common/snake/report.hpp"
#include "common/storage/files.hpp"
#include "souiller/arena/pilots/pilot.hpp"
#include "souiller/arena/rules/start.hpp"

namespace common {
namespace {

using arena::Input;
using souiller::Cell;
using testing::ElementsAre;

Match match_for(Options options, std::uint64_t seed = 1) {
  options.contest = Contest::match;
  return std::get<History<Match>>(record_for(options, seed)).state();
}

/// Plays a round that this snake loses at the left edge while pilots steer the rest.
void lose_round(Match& match, int loser) {
  if (match.round_over()) advance(match, {});
  while (!match.round_over()) {
    arena::Moves moves;
    for (int snake = 0; snake < match.position().snake_count(); ++snake)
      moves[snake] = arena::pilot_named("greedy")(match.position(), snake);
    moves[loser] = Input::left;
    advance(match, moves);
  }
}

TEST(Match, InEveryMazeAllStartOnOneColourWithRoomToRun) {
  std::vector<Maze> mazes = built_in_mazes();
  mazes.emplace_back();
  for (const Maze& maze : mazes) {
    for (int rivals = 0; rivals <= max_rivals; ++rivals) {
      Match match = match_for({.maze = maze, .players = 2, .rivals = rivals});
      std::set<int> colours;
      for (const Cell start : match.position().rules().starts)
        colours.insert((start.x + start.y) % 2);
      EXPECT_EQ(colours.size(), 1U) << maze.name;
      for (int turn = 0; turn < 2; ++turn) advance(match, {});
      EXPECT_EQ(match.position().alive_count(), 2 + rivals) << maze.name;
    }
  }
}

TEST(Match, EachSnakeGetsEachStartInTurnAndTheSeedChoosesTheFirst) {
  std::set<std::pair<int, int>> in_turn;
  Match match{{.rivals = 3, .rounds = 9}};
  for (int round = 0; round < 4; ++round) {
    in_turn.emplace(match.position().snake(0).head.x, match.position().snake(0).head.y);
    lose_round(match, 0);
    advance(match, {});
  }
  EXPECT_EQ(in_turn.size(), 4U);

  std::set<std::pair<int, int>> by_seed;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Cell head = match_for({.rivals = 3}, seed).position().snake(0).head;
    by_seed.emplace(head.x, head.y);
  }
  EXPECT_EQ(by_seed, in_turn);
}

TEST(Match, StopsOnceItIsDecidedAndNoSooner) {
  Match match{{.players = 2, .rivals = 0, .rounds = 5}};
  for (const int loser : {0, 1, 0, 0}) {
    EXPECT_FALSE(match.over());
    lose_round(match, loser);
  }
  EXPECT_TRUE(match.over() && match.round() == 4 && match.winner() == 1);
  EXPECT_THAT(match.wins(), ElementsAre(1, 3));
}

TEST(Match, ItsReportRanksTheSnakesByNameWithLengthsAndCauses) {
  const auto board = [](const arena::Scene& scene) {
    return arena::resume(arena::arrange({.minimum_food = 0, .food_spawn_chance = 0}, scene), 1);
  };
  Match match{2,
              {board({.snakes = {{{{0, 0}, {1, 0}}},
                                 {{{5, 4}, {5, 3}, {5, 2}}},
                                 {{{4, 5}, {5, 5}, {6, 5}, {7, 5}}},
                                 {{{2, 5}, {1, 5}}}}})}};
  advance(match, {});
  const Report report = report_of(match);
  EXPECT_EQ(report.outcome, "Rival 1 wins the match");
  EXPECT_EQ(report.score, "Player 1: 0, Player 2: 0, Rival 1: 1, Rival 2: 0");
  EXPECT_THAT(
      report.table(),
      ElementsAre("         Wins Length                ", "Rival 1     1      4  alive         ",
                  "Player 2    0      3  hit Rival 1   ", "Player 1    0      2  hit a wall    ",
                  "Rival 2     0      2  head-on crash "));
}

TEST(Match, FloorThatIsSealedOffBecomesWall) {
  const snake::Level maze{"", "", "", "", 9, 3, {{2, 0}, {2, 1}, {2, 2}}, {4, 1}};
  EXPECT_EQ(Match{{.maze = maze}}.position().rules().walls.size(), 9U);
}

TEST(Match, NoSnakeStartsInAClosetEvenIfTheMazeDoes) {
  const snake::Level maze{"", "", "", "", 12, 3, {{2, 0}, {2, 1}, {2, 2}}, {0, 0}};
  const Match match{{.maze = maze, .rivals = 3}};
  for (int snake = 0; snake < 4; ++snake) EXPECT_GT(match.position().snake(snake).head.x, 2);
}

TEST(Match, ARoundEndsWithItsLastPlayer) {
  Match match{{.rivals = 2}};
  lose_round(match, 0);
  EXPECT_EQ(match.position().alive_count(), 2);
  EXPECT_EQ(match.event_cells(match.position(), 0).crash.value().x, -1);
}

TEST(Match, PilotsFinishOneAtEverySkill) {
  for (int skill = 1; skill <= skill_count; ++skill) {
    EXPECT_THAT(
        play_headless(
            {.skill = skill,
             .seed = 3,
             .maze = {"Small", "",
                      std::make_shared<snake::Level>(snake::Level{"", "", "", "", 7, 7, {}, {}})},
             .contest = Contest::match}),
        testing::AnyOf(testing::HasSubstr(" the match\n"),
                       testing::HasSubstr("The match is a draw\n")));
  }
}

TEST(MatchFile, BothFormatsOfOneMatchPlayAsTheyDid) {
  const std::string json = read_file(SAMPLES "/arena-match-1.json");
  const std::string text = read_file(SAMPLES "/match-replay-1.txt");
  const Record record = record_from_text(text, "f");
  EXPECT_TRUE(std::get<History<Match>>(record).state().over());
  EXPECT_TRUE(record_from_text("// Mine\n" + json, "f") == record);
  EXPECT_EQ(to_text(record), text);
}

TEST(MatchFile, AReleasedMatchThatWentOnAfterItWasDecidedOpensWhole) {
  const Record record = record_from_text(read_file(SAMPLES "/arena-match-1-decided.json"), "f");
  for (const Record& each : {record, record_from_text(to_text(record), "f")}) {
    const Match& last = std::get<History<Match>>(each).state();
    EXPECT_TRUE(last.over());
    EXPECT_THAT(last.wins(), ElementsAre(0, 5));
  }
}

TEST(MatchFile, AReleasedMatchInAMazeOfSeveralPartsStartsAsItDid) {
  // Two parts are equal, and one of them lies across the edge.
  const Record record = record_from_text(
      R"({"kind": "souiller arena-match", "version": 1, "players": 1, "rivals": 2, "rounds": 1,
          "seed": "1", "wrap": true, "meals_per_dropping": 3, "moves": ["", "", ""],
          "maze": ["..#....#.#..", "..#....#.#..", "..#....###..", "..#....#.#.."],
          "checksum": "14924808401924546530"})",
      "f");
  const arena::State& board = std::get<History<Match>>(record).state().position();
  EXPECT_EQ(board.at({3, 0}), arena::Content::wall);
  EXPECT_EQ(board.rules().walls.size(), 32U);
}

/// Writes any values as a match, with sound checksums. It has no ticks.
struct UncheckedMatch {
  using Move = arena::Moves;
  static constexpr std::string_view name = Match::name;
  static void fields(auto& match, auto&& field) {
    field("players", match.players);
    field("rounds", match.rounds);
    for (int round = 0; round < std::clamp(match.rounds, 1, max_rounds); ++round)
      field("board", match.board);
    field("plays_every_round", match.plays_every_round);
  }
  friend void advance(UncheckedMatch& /*match*/, const Move& /*moves*/) {}
  [[nodiscard]] static bool over() { return false; }
  [[nodiscard]] std::uint64_t checksum() const { return board.checksum(); }
  bool operator==(const UncheckedMatch&) const = default;

  int players = 1;
  int rounds = 1;
  arena::State board{};
  bool plays_every_round = true;
};

TEST(MatchFile, AStartThatNoProgramCanShowIsRefused) {
  const auto read = [](const UncheckedMatch& start) {
    return record_from_text(replay_text(History{start}), "f");
  };
  EXPECT_TRUE(read({}) == Record{History{Match(1, {arena::State{}})}});

  const std::vector<std::pair<UncheckedMatch, std::string>> bad_starts{
      {{.players = -1}, "from 0 to 2 players, not -1"},
      {{.players = INT_MAX}, "from 0 to 2 players"},
      {{.players = 2, .board = arena::start({.snakes = 1, .solo = true}, 1)},
       "from 0 to 1 players"},
      {{.rounds = 0}, "from 1 to 9 rounds"},
      {{.rounds = INT_MAX}, "from 1 to 9 rounds"},
      {{.board = arena::start({.snakes = 6}, 1)}, "more than five snakes"}};
  for (const auto& each : bad_starts) {
    EXPECT_THAT([&] { read(each.first); },
                testing::ThrowsMessage<souiller::Error>(
                    testing::AllOf(testing::StartsWith("f"), testing::HasSubstr(each.second))));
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
