// The data folder that each release's programs wrote opens whole, as do the texts that only C++
// writes. To record those texts, run this with SOUILLER_RECORD set to the release.
#include <cstdlib>
#include <sstream>

#include "../../../libsouiller/support/pills.hpp"
#include "common/snake/profile.hpp"
#include "souiller/arena/rules/start.hpp"
#include "souiller/engine/history_text.hpp"
#include "souiller/tiles/rules/step.hpp"
#include "tile_fixture.hpp"

namespace common {
namespace {

class ReleasedData : public TileFiles {
 protected:
  explicit ReleasedData(const std::string& release) {
    std::filesystem::copy(os::to_path(RELEASED "/" + release + "/data"), os::to_path(folder.path),
                          std::filesystem::copy_options::recursive);
    before = files();
  }

  static auto summary(const tiles::Game& game) {
    return std::tuple(game.number(), game.turns_played(), game.elapsed().count(), game.assisted());
  }

  std::map<std::string, std::string> before;
};

struct Release100 : ReleasedData {
  Release100() : ReleasedData("1.0.0") {}
  void TearDown() override { EXPECT_EQ(files(), before); }
};

struct Release110 : ReleasedData {
  Release110() : ReleasedData("1.1.0") {}
};

struct Release200 : ReleasedData {
  Release200() : ReleasedData("2.0.0") {}
};

TEST_F(Release100, HasTheSettingsScoresAndLastGameOfBothSnakePrograms) {
  Profile vanix{"vanix", folder.path};
  const Options classic = vanix.load({});
  EXPECT_EQ(vanix.last_name(), "Zoë");
  EXPECT_EQ(vanix.tables(empty_table(classic)).at(0).entries.at(0).points,
            40);  // Each setting is part of the table's key.

  Profile souiller{"souiller", folder.path};
  const Options in_a_maze = souiller.load({});
  EXPECT_TRUE(souiller.tables(empty_table(in_a_maze)).at(0).entries.at(0) ==
              (Score{4, "蛇", "2026-12-25"}));
  EXPECT_EQ(snake::verify(std::get<snake::Replay>(*in_a_maze.replay_files.at(0).content)).meals(),
            4);

  EXPECT_THAT(vanix.take_messages(), testing::IsEmpty());
  EXPECT_THAT(souiller.take_messages(), testing::IsEmpty());
}

TEST_F(Release100, HasSolitilesSettingsLayoutsBoardsAndTimes) {
  EXPECT_TRUE(profile.load_settings() == (TileSettings{.colour = 9, .dim = true}));
  const tiles::Editor layouts = profile.layouts().load();
  EXPECT_EQ(layouts.current().name, "Zoë's row");
  EXPECT_EQ(layouts.current().positions.size(), 4U);
  EXPECT_FALSE(layouts.find("cactus"));

  const SavedBoard board = profile.boards().list().at(0);
  EXPECT_EQ(board.name, "half way");
  EXPECT_EQ(board.game.turns_played(), 1);
  EXPECT_EQ(profile.unfinished_game().value().number(), 8);
  EXPECT_EQ(profile.best_times().at(0).entries.at(0).time, std::chrono::seconds{61});
  EXPECT_THAT(profile.take_messages(), testing::IsEmpty());
}

TEST_F(Release110, HasTheSettingsAndScoresOfBothSnakePrograms) {
  Profile vanix{"vanix", folder.path};
  const Options classic = vanix.load({});
  EXPECT_EQ(std::tuple(classic.players, classic.rivals, classic.rounds), std::tuple(1, 2, 2));
  EXPECT_EQ(vanix.last_name(), "Zoë");
  EXPECT_TRUE(vanix.tables(empty_table(classic)).at(0).entries.at(0) ==
              (Score{10, "Zoë", "2026-12-30"}));

  Profile souiller{"souiller", folder.path};
  const Options wrapping = souiller.load({});
  EXPECT_EQ(std::tuple(wrapping.skill, wrapping.speed, wrapping.wrap), std::tuple(2, 2, true));
  const std::vector<ScoreTable> tables = souiller.tables(empty_table(wrapping));
  EXPECT_EQ(tables.size(), 3U);
  EXPECT_TRUE(tables.at(0).entries.at(0) == (Score{2, "Ann", "2026-12-30"}));
  EXPECT_TRUE(souiller.window() == (WindowSettings{1000, 640, false}));

  EXPECT_THAT(vanix.take_messages(), testing::IsEmpty());
  EXPECT_THAT(souiller.take_messages(), testing::IsEmpty());
  EXPECT_EQ(files(), before);
}

TEST_F(Release110, HasTheLastAndTheKeptReplaysOfGamesAndMatches) {
  Profile souiller{"souiller", folder.path};
  const std::vector<Recording> replays = souiller.load({}).replay_files;
  std::vector<std::size_t> ticks;
  ticks.reserve(replays.size());
  for (const Recording& replay : replays) ticks.push_back(ticks_of(*replay.content));
  // A match no longer counts the ticks in which its snakes stood still.
  ASSERT_THAT(ticks, testing::ElementsAre(49, 6, 39, 69));

  const snake::State crashed = snake::verify(std::get<snake::Replay>(*replays[2].content));
  EXPECT_EQ(crashed.status(), snake::Status::hit_wall);
  EXPECT_EQ(crashed.score(), 2);
  const Match finished = std::get<History<Match>>(*replays[3].content).state();
  EXPECT_TRUE(finished.over());
  EXPECT_THAT(finished.wins(), testing::ElementsAre(0, 0, 1));
}

TEST_F(Release110, HasAnUnfinishedGameWhoseScoreCountsOnce) {
  Profile souiller{"souiller", folder.path};
  Options options = souiller.load({});
  Play play = souiller.recover().value();
  EXPECT_EQ(std::tuple(play.mode.seed, play.mode.skill, play.mode.speed), std::tuple(1964U, 2, 2));
  ASSERT_NE(play.game(), nullptr);
  EXPECT_EQ(play.game()->state().checksum(), 457972299396121963U);
  souiller.record_game(options, play);
  EXPECT_EQ(souiller.tables(empty_table(options)).at(0).entries.size(), 1U);
  EXPECT_THAT(souiller.take_messages(), testing::IsEmpty());
}

TEST_F(Release110, HasAnUnfinishedMatch) {
  Profile vanix{"vanix", folder.path};
  const Play play = vanix.recover().value();
  ASSERT_EQ(play.contest(), Contest::match);
  EXPECT_EQ(play.rounds()->position().turn(), 6);
  EXPECT_THAT(vanix.take_messages(), testing::IsEmpty());
}

TEST_F(Release110, HasSolitilesSettingsAndLayouts) {
  EXPECT_TRUE(profile.load_settings() == (TileSettings{.colour = 9, .dim = true}));
  EXPECT_TRUE(profile.window() == (WindowSettings{1100, 720, false}));
  const tiles::Editor layouts = profile.layouts().load();
  EXPECT_EQ(layouts.current().name, "Zoe's row");
  EXPECT_EQ(layouts.current().positions.size(), 8U);
  EXPECT_EQ(layouts.find("bridge"), 8U);
  EXPECT_FALSE(layouts.find("row")) << "its file is hidden";
  EXPECT_FALSE(layouts.find("cactus"));
  EXPECT_THAT(profile.take_messages(), testing::IsEmpty());
  EXPECT_EQ(files(), before);
}

TEST_F(Release110, HasSolitilesBoardsAndTimesWithTheirMarksOfHelp) {
  const std::vector<SavedBoard> boards = profile.boards().list();
  ASSERT_EQ(boards.size(), 2U);
  EXPECT_EQ(boards[0].name, "half/way");
  EXPECT_EQ(summary(boards[0].game), std::tuple(9, 2, 4554, true));
  EXPECT_EQ(summary(boards[1].game), std::tuple(9, 1, 2203, false));
  EXPECT_EQ(summary(profile.unfinished_game().value()), std::tuple(10, 1, 2692, false));

  using std::chrono::milliseconds;
  const std::vector<BestTime> times{{milliseconds{10'226}, 7, "2026-12-30"},
                                    {milliseconds{7497}, 8, "2026-12-30", false, true}};
  EXPECT_TRUE(profile.best_times().at(0).entries == times);
  EXPECT_THAT(profile.take_messages(), testing::IsEmpty());
}

TEST_F(Release110, HasTheBoardAndTheEditsThatSolitileWasCutOffIn) {
  tiles::Editor editor = profile.layouts().load();
  const tiles::Game game = profile.recover(editor).value();
  EXPECT_EQ(game.number(), 15303);
  EXPECT_EQ(game.state().tiles_left(), 6);
  EXPECT_EQ(editor.current().name, "draft");
  EXPECT_TRUE(editor.current().positions ==
              (std::vector<tiles::TilePosition>{{14, 9, 0}, {24, 9, 0}}));
  EXPECT_FALSE(editor.find("bridge"));
  EXPECT_THAT(profile.take_messages(), testing::IsEmpty());
}

TEST_F(Release200, HasTheSettingsAndScoresOfBothSnakePrograms) {
  Profile vanix{"vanix", folder.path};
  Options classic = vanix.load({});
  EXPECT_EQ(std::tuple(classic.skill, classic.speed, classic.rivals, classic.rounds),
            std::tuple(2, 1, 2, 2));
  EXPECT_EQ(vanix.last_name(), "Ann");
  EXPECT_TRUE(vanix.tables(empty_table(classic)).at(0).entries.at(0) ==
              (Score{30, "Zoë", "2027-01-01", 2731224003024799031U}));
  classic.contest = Contest::tour;
  EXPECT_TRUE(vanix.tables(empty_table(classic)).at(0).entries.at(0) ==
              (Score{10, "Ann", "2027-01-01", 18037303072164549548U}));

  Profile souiller{"souiller", folder.path};
  const Options in_a_maze = souiller.load({});
  EXPECT_EQ(std::tuple(in_a_maze.speed, in_a_maze.wrap, in_a_maze.maze.name),
            std::tuple(2, true, "Orchard"));
  EXPECT_TRUE(souiller.window() == (WindowSettings{1000, 640, false}));

  EXPECT_THAT(vanix.take_messages(), testing::IsEmpty());
  EXPECT_THAT(souiller.take_messages(), testing::IsEmpty());
  EXPECT_EQ(files(), before);
}

TEST_F(Release200, HasTheLastGameMatchAndTourAndAKeptReplay) {
  Profile souiller{"souiller", folder.path};
  const std::vector<Recording> replays = souiller.load({}).replay_files;
  ASSERT_EQ(replays.size(), 4U);
  EXPECT_EQ(std::get<snake::Replay>(*replays[0].content).state().checksum(), 4094983539110192445U);

  const Match match = std::get<History<Match>>(*replays[1].content).state();
  EXPECT_EQ(std::tuple(match.over(), match.round(), match.players()), std::tuple(true, 2, 1));
  EXPECT_THAT(match.wins(), testing::ElementsAre(0, 0, 0));
  const Tour tour = std::get<History<Tour>>(*replays[2].content).state();
  EXPECT_EQ(std::tuple(tour.points(0), tour.lives(0), tour.meals_left()), std::tuple(10, 0, 7));

  const snake::State best = std::get<snake::Replay>(*replays[3].content).state();
  EXPECT_EQ(std::tuple(best.status(), best.score()), std::tuple(snake::Status::hit_wall, 30));
}

TEST_F(Release200, HasAnUnfinishedGameWhoseScoreCountsOnce) {
  Profile souiller{"souiller", folder.path};
  Options options = souiller.load({});
  Play play = souiller.recover().value();
  EXPECT_EQ(std::tuple(play.mode.seed, play.mode.skill, play.mode.speed), std::tuple(562U, 2, 2));
  ASSERT_NE(play.game(), nullptr);
  EXPECT_EQ(play.game()->state().checksum(), 4094983539110192445U);
  souiller.record_game(options, play);
  const Options as_played{.skill = 2, .timed = false, .speed = 2, .wrap = true};
  EXPECT_EQ(souiller.tables(empty_table(as_played)).at(0).entries.size(), 1U);
  EXPECT_THAT(souiller.take_messages(), testing::IsEmpty());
}

// Vanix has two autosaves, and flags choose between them.
TEST_F(Release200, HasAnUnfinishedMatchOfTwoPlayers) {
  Profile vanix{"vanix", folder.path};
  Options flags = vanix.load({});
  flags.flagged = Options::Flagged::game;
  flags.contest = Contest::match;
  flags.players = 2;
  flags.rivals = 1;
  const Play play = vanix.recover(flags).value();
  ASSERT_EQ(play.contest(), Contest::match);
  EXPECT_EQ(std::tuple(play.mode.seed, play.rounds()->position().turn()), std::tuple(10U, 5));
  EXPECT_THAT(vanix.take_messages(), testing::IsEmpty());
}

TEST_F(Release200, HasAnUnfinishedTourWithAScoreAndAReplayThatCouldNotBeSaved) {
  Profile vanix{"vanix", folder.path};
  const Options classic = vanix.load({});
  Options flags = classic;
  flags.flagged = Options::Flagged::game;
  flags.contest = Contest::tour;
  const Play play = vanix.recover(flags).value();
  ASSERT_EQ(play.contest(), Contest::tour);
  EXPECT_EQ(std::tuple(play.mode.seed, play.rounds()->position().turn()), std::tuple(11U, 5));

  Profile souiller{"souiller", folder.path};
  EXPECT_TRUE(souiller.tables(empty_table(classic)).at(0).entries.at(1) ==
              (Score{20, "Ann", "2027-01-01", 6179066438462124797U}));
  const Recording last = souiller.load({}).replay_files.at(0);
  EXPECT_EQ(std::get<snake::Replay>(*last.content).state().score(), 20);
  EXPECT_THAT(vanix.take_messages(), testing::IsEmpty());
}

TEST_F(Release200, HasSolitilesSettingsAndLayouts) {
  EXPECT_TRUE(profile.load_settings() ==
              (TileSettings{.colour = 9, .dim = true, .two_clicks = true}));
  EXPECT_TRUE(profile.window() == (WindowSettings{1100, 720, false}));
  const tiles::Editor layouts = profile.layouts().load();
  EXPECT_EQ(layouts.current().name, "Zoe's row");
  EXPECT_EQ(layouts.current().positions.size(), 8U);
  EXPECT_EQ(layouts.find("bridge"), 8U);
  EXPECT_FALSE(layouts.find("row")) << "its file is hidden";
  EXPECT_FALSE(layouts.find("cactus"));
  EXPECT_THAT(profile.take_messages(), testing::IsEmpty());
  EXPECT_EQ(files(), before);
}

TEST_F(Release200, HasSolitilesBoardsAndTimesWithTheirMarksOfHelp) {
  const std::vector<SavedBoard> boards = profile.all_boards();
  ASSERT_EQ(boards.size(), 4U);
  EXPECT_EQ(summary(boards[0].game), std::tuple(11, 2, 2604, false)) << "the last one";
  EXPECT_EQ(std::tuple(boards[1].name, boards[1].game.turns_undone()), std::tuple("half/way", 1));
  EXPECT_EQ(summary(boards[1].game), std::tuple(9, 2, 3920, true));
  EXPECT_EQ(summary(boards[2].game), std::tuple(9, 1, 1560, false));
  EXPECT_EQ(boards[3].name, "Left 2027-01-01 (1)");
  EXPECT_EQ(summary(boards[3].game), std::tuple(10, 1, 1512, false));
  EXPECT_TRUE(profile.had_help(boards[2].game)) << "later, on the same board";
  EXPECT_FALSE(profile.had_help(boards[3].game));

  using std::chrono::milliseconds;
  const std::vector<BestTime> times{{milliseconds{4323}, 7, "2027-01-01"},
                                    {milliseconds{4853}, 8, "2027-01-01", true, true}};
  EXPECT_TRUE(profile.best_times().at(0).entries == times);
  EXPECT_THAT(profile.take_messages(), testing::IsEmpty());
  EXPECT_EQ(files(), before);
}

TEST_F(Release200, HasTheBoardTheDraftAndTheUnsavedResultsThatSolitileWasCutOffWith) {
  tiles::Editor editor = profile.layouts().load();
  const tiles::Game game = profile.recover(editor).value();
  EXPECT_EQ(summary(game), std::tuple(14, 1, 2397, false));
  EXPECT_TRUE(profile.was_editing());
  EXPECT_EQ(std::tuple(editor.current().name, editor.current_index()), std::tuple("draft", 9U));
  EXPECT_TRUE(editor.current().positions ==
              (std::vector<tiles::TilePosition>{{16, 8, 0}, {18, 8, 0}}));

  const BestTime win = profile.best_times().at(0).entries.at(1);
  EXPECT_EQ(std::tuple(win.board, win.time.count()), std::tuple(12, 4355));
  EXPECT_EQ(summary(profile.unfinished_game().value()), std::tuple(13, 2, 2415, true));
  EXPECT_TRUE(profile.had_help(tiles::Game{game.state().layout(), 13}));
  EXPECT_THAT(profile.take_messages(), testing::IsEmpty());
}

/// The text of this name from each release since `first`. `now` is what this build writes.
std::vector<std::string> released_texts(const std::string& name, const std::string& first,
                                        const std::string& now) {
  const auto version_of = [](const std::string& release) {
    std::array<int, 3> numbers{};
    char dot{};
    std::istringstream{release} >> numbers[0] >> dot >> numbers[1] >> dot >> numbers[2];
    return numbers;
  };
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no thread changes the environment.
  const char* const recording = std::getenv("SOUILLER_RECORD");
  std::vector<std::string> texts;
  for (const auto& entry : std::filesystem::directory_iterator{os::to_path(RELEASED)}) {
    const std::string release = os::to_utf8(entry.path().filename());
    if (version_of(release) < version_of(first)) continue;
    const std::filesystem::path file = entry.path() / "texts" / (name + ".txt");
    if (recording != nullptr && release == recording && !std::filesystem::exists(file))
      std::ofstream{file, std::ios::binary} << now;
    texts.push_back(read_file(os::to_utf8(file)));
  }
  EXPECT_FALSE(texts.empty());
  return texts;
}

/// `like` has any plug-ins.
template <class G>
void expect_released_state(const std::string& name, const G& game, const G& like = {}) {
  for (const std::string& text : released_texts(name, "2.0.0", souiller::engine::to_text(game)))
    EXPECT_TRUE(souiller::engine::from_text(text, like) == game) << name;
}

template <class G>
void expect_released_replay(const std::string& name, const History<G>& replay) {
  for (const std::string& text : released_texts(name, "2.0.0", replay_text(replay)))
    EXPECT_TRUE(souiller::engine::replay_from_text(text, G{}) == replay) << name;
}

TEST(ReleasedTexts, HaveAHistoryWithoutItsStart) {
  using enum snake::Input;
  const snake::State start = snake::start(snake::souiller_rules(2), 5, snake::Fair{});
  History history = souiller::engine::record(start, {none, up, up, left, none});
  history.undo();
  const std::string now = souiller::engine::to_text(history);
  for (const std::string& text : released_texts("history", "1.1.0", now))
    EXPECT_TRUE(souiller::engine::history_from_text(text, start) == history);
}

TEST(ReleasedTexts, HaveAGameOfOnesOwnWithEveryKindOfField) {
  using souiller::test::Pills;
  const Pills game{.rng = souiller::Xoshiro256StarStar{2},
                   .pill = Pills::Pill{{3, -4}, Pills::Colour::blue},
                   .player = "Zoë\n\"100%\"",
                   .is_timed = true,
                   .lives = {3, 255},
                   .scores = {INT64_MIN, 7},
                   .eaten = {std::nullopt, Pills::Pill{}},
                   .dice = std::minstd_rand{5},
                   .arenas = {arena::start({.width = 7, .height = 7, .snakes = 2}, 1)},
                   .bonus = tiles::State{}};
  expect_released_state("pills-state", game);
  History replay = souiller::engine::record(game, {snake::Input::up, snake::Input::left});
  replay.undo();
  expect_released_replay("pills-replay", replay);
}

TEST(ReleasedTexts, HaveAReplayOfTiles) {
  expect_released_replay("tiles-replay", souiller::engine::record(tiles::State{}, {{1, 0}}));
}

TEST(ReleasedTexts, HaveAStateWithAGeneratorOfOnesOwn) {
  const auto start = [](unsigned seed) {
    return snake::start(snake::classic_rules(6, 4), std::minstd_rand{seed});
  };
  expect_released_state("snake-state-minstd", snake::step(start(7), snake::Input::up), start(1));
}

}  // namespace
}  // namespace common
