// The data folder that release 1.0.0's programs wrote opens whole.
#include "common/snake/profile.hpp"
#include "tile_fixture.hpp"

namespace common {
namespace {

class ReleasedData : public TileFiles {
 protected:
  ReleasedData() {
    std::filesystem::copy(os::to_path(RELEASED "/1.0.0/data"), os::to_path(folder.path),
                          std::filesystem::copy_options::recursive);
    before = files();
  }

  void TearDown() override { EXPECT_EQ(files(), before); }

  std::map<std::string, std::string> before;
};

TEST_F(ReleasedData, HasTheSettingsScoresAndLastGameOfBothSnakePrograms) {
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

TEST_F(ReleasedData, HasSolitilesSettingsLayoutsBoardsAndTimes) {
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

}  // namespace
}  // namespace common
