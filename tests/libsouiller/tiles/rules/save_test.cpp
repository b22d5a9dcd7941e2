#include "souiller/tiles/formats/save.hpp"

#include "support/files.hpp"
#include "support/tile_boards.hpp"

namespace souiller::tiles {
namespace {

using test::replaced;

Game game_in_progress() {
  Game game{Layout{"two  rows", drawn({"A B C A", "", "B C D D"}).layout().positions()}, 7};
  game.play(game.state().moves().front());
  game.reshuffle();
  game.play(game.state().moves().front());
  game.undo();
  game.add_time(std::chrono::milliseconds{61'250});
  return game;
}

TEST(SavedGame, KeepsItsNumberItsClockAndEveryTurn) {
  Game game = game_in_progress();
  Game loaded = game_from_text(to_text(game));
  EXPECT_EQ(loaded, game);
  EXPECT_EQ(state_from_text(to_text(game)), game.state());
  game.reshuffle();
  loaded.reshuffle();
  EXPECT_EQ(loaded, game);
}

TEST(SavedGame, KeepsThatItsNumberIsOfAPlainShuffle) {
  const Game plain{drawn({"A B B A"}).layout(), 7, /*solvable=*/false};
  EXPECT_TRUE(game_from_text(to_text(plain)).restarted().plain_shuffle());
  EXPECT_FALSE(game_from_text(to_text(game_in_progress())).plain_shuffle());
  EXPECT_ERROR("checksum", game_from_text(replaced(to_text(plain), "number 7 plain", "number 7")));
}

TEST(SavedGame, KeepsThatThePlayerHadHelp) {
  Game game = game_in_progress();
  EXPECT_FALSE(game_from_text(to_text(game)).assisted());
  game.mark_assisted();
  EXPECT_TRUE(game_from_text(to_text(game)).assisted());
  EXPECT_FALSE(game.restarted().assisted());
  EXPECT_ERROR("checksum", game_from_text(replaced(to_text(game), "assisted 1", "assisted 0")));
}

TEST(SavedGame, KeepsAnyName) {
  for (const char* name : {"", "tiles 2", "Zo\xc3\xab", "a\xc2\xa0z", "\xc2\xa0z\xc2\xa0", "#"}) {
    const State state = deal(Layout{name, {{0, 0, 0}, {2, 0, 0}}}, 1);
    EXPECT_EQ(state_from_text(to_text(state)), state) << name;
  }
}

TEST(SavedGame, ReadsAsPeopleSaveIt) {
  const std::string text = to_text(game_in_progress());
  for (const std::string& saved : test::as_people_save_it(text)) {
    EXPECT_EQ(game_from_text(saved), game_in_progress());
  }
  EXPECT_EQ(game_from_text(replaced(test::in_capitals(text), "TWO  ROWS", "two  rows")),
            game_in_progress());
}

TEST(SavedGame, AnyCutOrChangedDigitIsNoticed) {
  const std::string text = to_text(game_in_progress());
  for (std::size_t place = 0; place + 1 < text.size(); ++place) {
    ASSERT_TRUE(std::holds_alternative<Error>(try_game_from_text(text.substr(0, place))));
    if (text[place] < '0' || text[place] > '9') continue;
    std::string changed = text;
    changed[place] ^= 1;
    ASSERT_TRUE(std::holds_alternative<Error>(try_state_from_text(changed))) << changed;
  }
}

TEST(SavedGame, ErrorsNameTheFileTheLineAndTheCause) {
  Game game{drawn({"A B B A"})};
  game.play({0, 3});
  const auto read = [&](const std::string& old, const std::string& fresh) {
    return game_from_text(replaced(to_text(game), old, fresh), "my.game");
  };
  EXPECT_ERROR("my.game, line 11: tile 1 is not free", read("move 0 3", "move 1 2"));
  EXPECT_ERROR("line 11: a reshuffle must have the faces", read("move 0 3", "reshuffle 0 0 0 0"));
  EXPECT_ERROR("tile 1 at (1, 0) on level 0 overlaps", read("tile 2 0", "tile 1 0"));
  EXPECT_ERROR("line 4: tiles is \"300\"", read("tiles 4", "tiles 300"));
  EXPECT_ERROR("line 14: the checksum does not match", read("drawn", "other"));
}

TEST(SavedGame, OneOfANewerVersionIsToldFromADamagedOne) {
  EXPECT_TRUE(std::get<Error>(try_game_from_text("souiller tiles-game 3")).newer_version());
  EXPECT_FALSE(std::get<Error>(try_game_from_text("souiller tiles-game 1")).newer_version());
}

}  // namespace
}  // namespace souiller::tiles
