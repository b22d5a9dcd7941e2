// The data folder that each release's programs wrote opens whole.
#include "common/snake/profile.hpp"
#include "souiller/engine/history_text.hpp"
#include "souiller/snake/rules/start.hpp"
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

  std::map<std::string, std::string> before;
};

struct Release100 : ReleasedData {
  Release100() : ReleasedData("1.0.0") {}
  void TearDown() override { EXPECT_EQ(files(), before); }
};

struct Release110 : ReleasedData {
  Release110() : ReleasedData("1.1.0") {}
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
  const auto summary = [](const tiles::Game& game) {
    return std::tuple(game.number(), game.turns_played(), game.elapsed().count(), game.assisted());
  };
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

// Python has no histories, so this is not among the other texts' tests.
TEST(ReleasedTexts, HaveAHistory) {
  using snake::Input;
  const auto history =
      souiller::engine::history_from_text(read_file(RELEASED "/1.1.0/texts/history.txt"),
                                          snake::start(snake::souiller_rules(2), 5, snake::Fair{}));
  EXPECT_THAT(history.moves(),
              testing::ElementsAre(Input::none, Input::up, Input::up, Input::left, Input::none));
  EXPECT_EQ(history.turns_undone(), 1U);
}

}  // namespace
}  // namespace common
