#include "samples.hpp"
#include "souiller/tiles/formats/save.hpp"

namespace souiller::tiles {
namespace {

TEST(SavedTileGames, TheSampleOfVersion1ReadsAsPeopleSaveIt) {
  const std::string text = test::sample("tiles-game-1.txt");
  const Game game = game_from_text(text);
  EXPECT_EQ(game.state().layout(), (Layout{"Little gate", gate_positions()}));
  EXPECT_EQ(game.number(), 7);
  EXPECT_THAT(game.state().gone_tiles(), testing::ElementsAre(0, 5, 6, 7));
  EXPECT_EQ(game.move_at(1), std::nullopt);
  EXPECT_EQ(game.turns_undone(), 1);
  EXPECT_EQ(game.elapsed().count(), 83'250);
  for (const std::string& variant : test::as_people_save_it(text)) {
    EXPECT_TRUE(game_from_text(variant) == game);
  }
}

TEST(SavedTileGames, TheSampleOfAPlainShuffleIsThatDeal) {
  const Game game = game_from_text(test::sample("tiles-game-1-plain.txt"));
  EXPECT_TRUE(game == Game(game.state().layout(), 7, /*solvable=*/false));
}

}  // namespace
}  // namespace souiller::tiles
