#include "common/storage/names.hpp"
#include "common/tiles/flags.hpp"
#include "souiller/tiles/formats/save.hpp"
#include "tile_fixture.hpp"

namespace common {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using Saving = SavedBoards::Outcome;

TEST(TileSamples, OfVersion1ReadAndCanBeSavedAgain) {
  const TileSettings settings =
      tile_settings_from_text(read_file(SAMPLES "/tiles-settings-1.json"), "");
  EXPECT_TRUE(settings == (TileSettings{57, true, true}));
  EXPECT_TRUE(tile_settings_from_text(to_text(settings), "") == settings);

  const LayoutList list = layout_list_from_text(read_file(SAMPLES "/tiles-layouts-1.json"), "");
  EXPECT_EQ(list.default_name, "Zoë's \"cat\"");
  EXPECT_TRUE(layout_list_from_text(to_text(list), "") == list);

  std::vector<TimeTable> tables = times_from_text(read_file(SAMPLES "/tiles-times-1.json"), "");
  EXPECT_EQ(table_like(tables, empty_table(tiles::layout("turtle"))).entries.at(0).board, 34728);
  EXPECT_TRUE(times_from_text(to_text(tables), "") == tables);
}

TEST_F(TileFiles, TwoProgramsBothKeepTheirSettings) {
  TileProfile other{folder.path};
  profile.save_settings({.colour = 9});
  other.save_settings({.dim = true});
  EXPECT_TRUE(profile.load_settings() == (TileSettings{9, true, false}));
}

TEST_F(TileFiles, TheUnfinishedGameStaysUntilThatBoardIsWon) {
  tiles::Game left = won(1, 5);
  left.undo();
  profile.put_away(left);
  profile.record_win(won(1, 5, /*gap=*/4));
  EXPECT_TRUE(TileProfile{folder.path}.unfinished_game() == left);
  profile.record_win(won(1, 9));
  EXPECT_FALSE(TileProfile{folder.path}.unfinished_game());
}

TEST_F(TileFiles, EveryGameThatIsLeftStaysOnceUntilItIsPlayedOnOrWon) {
  const auto played = [](int board, int moves) {
    tiles::Game game{tiles::Layout{"row", {{0, 0, 0}, {4, 0, 0}, {8, 0, 0}, {12, 0, 0}}}, board};
    for (; moves > 0; --moves) game.play(game.state().moves().at(0));
    return game;
  };
  const auto left = [this] {
    std::vector<tiles::Game> games;
    for (const SavedBoard& board : SavedBoards{folder.path + "/left-boards", errors}.list())
      games.push_back(board.game);
    return games;
  };
  for (const int gap : {2, 2, 3, 4}) profile.put_away(won(1, 5, gap).restarted());
  profile.put_away(played(1, 0));
  profile.put_away(played(1, 1));
  EXPECT_EQ(left().size(), 3U);
  profile.record_win(won(1, 5, 2));
  profile.put_away(won(1, 5, 3).restarted());
  EXPECT_TRUE(left() == (std::vector{played(1, 1), won(1, 5, 4).restarted()}));
}

TEST_F(TileFiles, HelpIsKnownForABoardUnderAnyNameAndForNoOther) {
  folder.put("tiles-helped.json", read_file(SAMPLES "/tiles-helped-1.json"));
  const tiles::Layout turtle = tiles::layout("turtle");
  EXPECT_TRUE(profile.had_help({{"renamed", turtle.positions()}, 34728}));
  EXPECT_FALSE(profile.had_help({turtle, 34728, /*solvable=*/false}));
  EXPECT_FALSE(profile.had_help({turtle, 1}));
  EXPECT_FALSE(profile.had_help({tiles::layout("cactus"), 34728}));
}

TEST_F(TileFiles, WithNowhereToSaveTheUnfinishedGameLastsTheRun) {
  TileProfile blocked{folder.put("file", "") + "/folder"};
  const tiles::Game left{tiles::layout("turtle"), 1};
  blocked.put_away(left);
  EXPECT_THAT(blocked.take_messages(), ElementsAre(HasSubstr("Not saved: ")));
  EXPECT_TRUE(blocked.unfinished_game() == left);
}

TEST_F(TileFiles, DamagedSettingsAreSetAsideAndNewerTimesAreUntouched) {
  const std::string newer = R"({"kind": "souiller tiles-times", "version": 3})";
  folder.put("tiles-times.json", newer);
  folder.put("solitile-settings.json",
             "{\"kind\": \"souiller tiles-settings\", \"version\": 1,\n\"colour\": 64}");
  EXPECT_TRUE(profile.load_settings() == TileSettings{});
  EXPECT_THAT(
      profile.take_messages(),
      ElementsAre(HasSubstr("settings.json, colour: it must be a whole number from 0 to 63")));
  EXPECT_EQ(profile.record_win(won(1, 5)), 0U);
  EXPECT_THAT(profile.take_messages(), testing::Contains(HasSubstr("Not saved: ")));
  EXPECT_EQ(profile.best_times().size(), 1U);
  EXPECT_THAT(files(), ElementsAre(Key("solitile-settings.json.damaged-1"),
                                   testing::Pair("tiles-times.json", newer)));
}

TEST_F(TileFiles, ALayoutKeepsItsTenBestTimesAndEachBoardOnce) {
  for (int board = 1; board <= 10; ++board) profile.record_win(won(board, 10 * board));
  EXPECT_EQ(profile.record_win(won(11, 100)), std::nullopt);
  EXPECT_EQ(profile.record_win(won(2, 20)), std::nullopt);
  EXPECT_EQ(profile.record_win(won(5, 20)), 2U);
  EXPECT_EQ(profile.record_win(won(12, 1)), 0U);
  EXPECT_EQ(profile.record_win(won(13, 500, 3)), 0U);
  EXPECT_EQ(profile.record_win(won(14, 0).restarted()), std::nullopt);

  std::vector<TimeTable> tables = TileProfile{folder.path}.best_times();
  std::vector<int> boards;
  const tiles::Layout moved{"moved", {{7, 3, 0}, {5, 3, 0}}};
  for (const BestTime& best : table_like(tables, empty_table(moved)).entries)
    boards.push_back(best.board);
  EXPECT_THAT(boards, ElementsAre(12, 1, 2, 5, 3, 4, 6, 7, 8, 9));
}

TEST_F(TileFiles, AWinWithHelpRanksAfterAllOthers) {
  const auto helped = [](tiles::Game game) {
    game.mark_assisted();
    return game;
  };
  profile.record_win(won(1, 50));
  EXPECT_EQ(profile.record_win(helped(won(1, 1))), std::nullopt);
  EXPECT_EQ(profile.record_win(helped(won(2, 1))), 1U);
  EXPECT_EQ(profile.record_win(won(3, 90)), 1U);
  EXPECT_EQ(profile.record_win(won(2, 99)), 2U);
  EXPECT_EQ(profile.best_times().at(0).entries.size(), 3U);
}

TEST(TileSamples, Version2OfTheTimesMarksHelp) {
  const std::vector<TimeTable> tables =
      times_from_text(read_file(SAMPLES "/tiles-times-2.json"), "");
  EXPECT_TRUE(tables.at(0).entries.at(0).assisted);
  EXPECT_TRUE(times_from_text(to_text(tables), "") == tables);
}

TEST_F(TileFiles, APlainShuffleIsAnotherBoardThanThatOfItsNumber) {
  tiles::Game plain{won(1, 5).state().layout(), 1, /*solvable=*/false};
  plain.play({0, 1});
  profile.record_win(won(1, 5));
  profile.record_win(plain);
  EXPECT_THAT(TileProfile{folder.path}.best_times().at(0).entries,
              ElementsAre(testing::Field(&BestTime::plain_shuffle, true),
                          testing::Field(&BestTime::plain_shuffle, false)));
}

TEST_F(TileFiles, ABoardIsOverwrittenOnlyWhenAskedTo) {
  EXPECT_EQ(profile.boards().save("one", won(1, 1), false), Saving::saved);
  EXPECT_EQ(profile.boards().save(" one ", won(2, 2), false), Saving::name_taken);
  EXPECT_TRUE(profile.boards().list().at(0).game == won(1, 1));
  EXPECT_EQ(profile.boards().save("one", won(2, 2), true), Saving::saved);
  EXPECT_TRUE(profile.boards().list().at(0).game == won(2, 2));
  EXPECT_EQ(profile.boards().save(" ", won(2, 2), true), Saving::failed);
}

TEST_F(TileFiles, ABoardsNameNeverChoosesAPath) {
  const std::vector<std::string> names{"%2F", "..", "../up", "/root", "a\\b:c", "NUL", "Zoë"};
  for (const std::string& name : names) profile.boards().save(name, won(1, 1), false);
  std::vector<std::string> found;
  for (const SavedBoard& board : profile.boards().list()) found.push_back(board.name);
  EXPECT_EQ(found, names);
  EXPECT_EQ(files_in(folder.path + "/boards").size(), names.size());
  EXPECT_EQ(stem_for("NUL") + stem_for("com1") + stem_for("comet"), "%4EUL%63om1comet");
}

TEST_F(TileFiles, ADamagedBoardIsSetAsideAndANewerOneNeverOverwritten) {
  folder.put("boards/cut.game", tiles::to_text(won(1, 1)).substr(0, 50));
  folder.put("boards/new.game", "souiller tiles-game 3\n");
  EXPECT_TRUE(profile.boards().list().empty());
  EXPECT_THAT(profile.take_messages(), ElementsAre(HasSubstr("set aside"), HasSubstr("version")));
  EXPECT_EQ(profile.boards().save("new", won(1, 1), true), Saving::failed);
  EXPECT_THAT(files(), ElementsAre(Key("boards/cut.game.damaged-1"),
                                   testing::Pair("boards/new.game", "souiller tiles-game 3\n")));
}

TEST_F(TileFiles, WithoutAHomeFolderEachSaveSaysSo) {
  TileProfile homeless{""};
  tiles::Editor editor = homeless.layouts().load();
  EXPECT_FALSE(homeless.layouts().save(editor));
  EXPECT_EQ(homeless.boards().save("one", won(1, 1), true), Saving::failed);
  EXPECT_THAT(homeless.take_messages(), ElementsAre("Not saved: there is no home folder"));
}

class TileFlags : public TileFiles {
 protected:
  std::variant<TileOptions, Exit> read(std::vector<const char*> flags) {
    flags.insert(flags.begin(), "solitile");
    return read_tile_flags(flags, profile);
  }

  std::string refusal(const std::vector<const char*>& flags) {
    const Exit exit = std::get<Exit>(read(flags));
    return std::to_string(exit.code) + ' ' + exit.text;
  }
};

TEST_F(TileFlags, TheBoardNumberComesWithOrWithoutASpace) {
  EXPECT_EQ(std::get<0>(read({"-b", "34728"})).board, 34728);
  EXPECT_EQ(std::get<0>(read({"-b34728"})).board, 34728);
  EXPECT_EQ(std::get<0>(read({"-b010"})).board, 10);
  EXPECT_EQ(std::get<0>(read({})).board, std::nullopt);
  for (const char* const bad : {"-b65536", "-b-1", "-b1x", "-b99999999999"}) {
    EXPECT_THAT(refusal({bad}), HasSubstr("2 solitile: -b takes a board number from 0 to 65535"));
  }
}

TEST_F(TileFlags, ALayoutIsChosenByNameOrFileAndAGameByFile) {
  const std::string layout = folder.put("layouts/Bridge", "0 0 0\n0 6 0\n");
  const std::string game = folder.put("any", "\xef\xbb\xbf" + tiles::to_text(won(1, 1)));
  EXPECT_EQ(std::get<0>(read({"--layout", "bridge"})).layouts.current().name, "Bridge");
  EXPECT_EQ(std::get<0>(read({layout.c_str(), "-b1"})).file.value().index(), 0U);
  EXPECT_EQ(std::get<0>(read({game.c_str()})).file.value().index(), 1U);
  EXPECT_THAT(refusal({"--layout", "x"}), HasSubstr("or Bridge, not \"x\""));
  EXPECT_THAT(refusal({game.c_str(), "-b1"}), HasSubstr("2 solitile: -b cannot change a saved"));
  EXPECT_THAT(refusal({folder.put("match", "souiller match-replay 1\n").c_str()}),
              HasSubstr("this match-replay file; open it with `souiller --replay`"));
  EXPECT_THAT(refusal({"no-such-file"}), HasSubstr("1 solitile: cannot read no-such-file"));
}

}  // namespace
}  // namespace common
