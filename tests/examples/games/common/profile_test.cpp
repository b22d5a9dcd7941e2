#include "common/snake/profile.hpp"

#include <set>

#include <gmock/gmock.h>

#include "common/snake/flags.hpp"
#include "common/snake/option_rows.hpp"
#include "profile_fixture.hpp"
#include "souiller/arena/formats/replay.hpp"
#include "souiller/arena/rules/start.hpp"
#include "souiller/snake/rules/start.hpp"

namespace common {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Kept, AHighScoreIsSavedBeforeItsNameIsKnown) {
  Profile profile{"one", folder.path};
  EXPECT_EQ(finish(profile, 2), 0U);
  EXPECT_EQ(saved(), "Player 20, ");
  profile.name_score(*played, " Zo\x1bë ");
  EXPECT_EQ(finish(profile, 2), 1U);
  EXPECT_EQ(saved(), "Zoë 20, Zoë 20, ");
  profile.name_score(*played, "Bo");
  EXPECT_EQ(saved(), "Zoë 20, Bo 20, ");
  EXPECT_EQ(profile.tables(empty_table(options)).front().entries.at(0).date.size(), 10U);
  EXPECT_THAT(profile.take_messages(), IsEmpty());

  Profile later{"one", folder.path};
  (void)later.load({});
  EXPECT_EQ(later.last_name(), "Bo");
}

TEST_F(Kept, PilotsAndReplaysScoreNothing) {
  Profile profile{"one", folder.path};
  options.pilot = "greedy";
  EXPECT_FALSE(finish(profile, 2));
  options.pilot = "";
  choose(options, options.replay_files.at(0));
  Play replay{options, 0};
  replay.skip(1000);
  EXPECT_EQ(replay.game()->state().score(), 20);
  EXPECT_FALSE(profile.record_game(options, replay));
  EXPECT_EQ(saved(), "");
}

TEST_F(Kept, AModeIsItsRulesMazeSpeedAndPlacement) {
  const std::string text{tiny_level};
  const Maze tiny = load_maze(folder.put("a", text));
  std::string moved = text;
  moved.replace(moved.find("#  # #"), 6, "# #  #");
  std::set<std::string> modes;
  const std::vector<Options> all{{},
                                 {.game = Game::classic},
                                 {.skill = 2},
                                 {.timed = false},
                                 {.speed = 1},
                                 {.wrap = true},
                                 {.placement = snake::Scan{}},
                                 {.maze = tiny},
                                 {.maze = load_maze(folder.put("a", moved))}};
  for (const Options& each : all) modes.insert(empty_table(each).key);
  EXPECT_EQ(modes.size(), all.size());
  const Maze renamed = load_maze(folder.put("b", text.substr(text.find("start"))));
  EXPECT_EQ(empty_table({.seed = 4, .maze = renamed}).key,
            "souiller-1-timed/walls/70ab264f0c096a18/110ms/fair");
  EXPECT_EQ(empty_table({.maze = renamed}).key, empty_table({.maze = tiny}).key);
}

class KeptFlags : public Kept {
 protected:
  static std::variant<Options, Exit> start(Profile& profile, std::vector<const char*> flags) {
    flags.insert(flags.begin(), "path");
    return read_flags({"snake", "", ""}, flags, profile);
  }

  std::string refusal(const std::vector<const char*>& flags) {
    Profile profile{"one", folder.path};
    const Exit exit = std::get<Exit>(start(profile, flags));
    return std::to_string(exit.code) + " " + exit.text;
  }
};

TEST_F(KeptFlags, OverrideTheSettingsWithoutBecomingThem) {
  const std::string level = folder.put("tiny.txt", tiny_level);
  Profile first{"one", folder.path};
  Options chosen = std::get<Options>(start(first, {"--speed", "5", "--seed", "1"}));
  chosen.wrap = true;
  choose(chosen, load_maze(level));
  first.save_options(chosen);

  Profile second{"one", folder.path};
  const Options kept = std::get<Options>(start(second, {}));
  EXPECT_TRUE(kept.wrap && kept.speed == 3 && !kept.seed && kept.maze.name == "Tiny");
  const Options overridden = std::get<Options>(start(second, {"--no-wrap", "--maze", "none"}));
  EXPECT_FALSE(overridden.wrap || overridden.maze);
  EXPECT_FALSE(Profile("other", folder.path).load({}).wrap);

  std::filesystem::remove(os::to_path(level));
  EXPECT_FALSE(second.load({}).maze);
  EXPECT_THAT(second.take_messages(), ElementsAre(HasSubstr(level)));
  (void)second.load({});
  EXPECT_THAT(second.take_messages(), IsEmpty());
}

TEST_F(KeptFlags, NameABadLevelOrReplay) {
  const std::string blocked = folder.put("blocked", "start\n####\n## #\n#  #\n####\nend\n");
  EXPECT_THAT(refusal({"--level", blocked.c_str()}), HasSubstr("1 snake: " + blocked + ": "));
  EXPECT_THAT(refusal({"--replay", blocked.c_str()}),
              HasSubstr("1 snake: " + blocked + ", line 1"));
  EXPECT_THAT(refusal({"--level", folder.path.c_str()}), HasSubstr("it is not a file"));
  std::filesystem::resize_file(os::to_path(blocked), souiller::max_text_bytes + 1);
  EXPECT_THAT(refusal({"--level", blocked.c_str()}), HasSubstr("over the limit of 128 MiB"));
  EXPECT_THAT(refusal({"--last-game"}), HasSubstr("1 snake: there is no last game"));
  EXPECT_THAT(refusal({"--last-game", "--wrap"}), HasSubstr("2 snake: --wrap cannot change"));
}

TEST_F(KeptFlags, SayWhatOpensAFileOfAnotherKind) {
  const std::string python = " file; open it with `python -m souiller replay`\n";
  const std::string too_much = "more than five snakes; open it with `python -m souiller replay`\n";
  const auto arena_game = [](const arena::Rules& rules) {
    return replay_text(arena::Replay{arena::start(rules, 1)});
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {snake::to_text(snake::State{}), "snake-state" + python},
      {"SOUILLER Tiles-Game 2\r\n", "tiles-game" + python},
      {arena_game({.snakes = 6}), too_much},
      {arena_game({.shrink_every = 5}), too_much},
      {"souiller nim-replay 1\n", "nim-replay file; open it with the program that wrote it\n"}};
  for (const auto& [text, ending] : cases) {
    const std::string path = folder.put("other", text);
    EXPECT_THAT(refusal({"--replay", path.c_str()}),
                AllOf(HasSubstr(path), testing::EndsWith(ending)));
  }
}

TEST_F(KeptFlags, ShowNoUndoneTurnOfAReplay) {
  snake::Replay replay = snake::record(snake::State{}, {snake::Input::up, snake::Input::left});
  replay.undo();
  const std::string text = to_text(replay);
  ASSERT_EQ(snake::replay_from_text(text).turns_undone(), 1U);
  EXPECT_EQ(ticks_of(record_from_text(text, "a replay")), 1U);
}

TEST_F(KeptFlags, ShowAPlainArenaReplayThatCanNeverBePlayedOn) {
  using snake::Input;
  const arena::State start = arena::resume(
      arena::arrange({.snakes = 2}, {.snakes = {{{{1, 1}, {1, 2}}}, {{{5, 5}, {5, 6}}}}}), 1);
  const std::string text =
      replay_text(arena::record(start, {{Input::up, Input::up}, {Input::up, Input::left}}));
  EXPECT_THAT(refusal({"--replay", folder.put("duel", text).c_str(), "--headless"}),
              HasSubstr("Replay: duel: Snake 2 wins the match"));
  EXPECT_THROW((void)record_from_text(text, "an autosave"), souiller::Error);

  const std::string ended =
      to_text(arena::Replay{souiller::engine::replay_from_text(text, start).state()});
  EXPECT_THAT(refusal({"--replay", folder.put("ended", ended).c_str(), "--headless"}),
              HasSubstr("Snake 2 wins the match"));
}

TEST_F(KeptFlags, FindTheLastMatchInItsJsonFileUntilThereIsANewOne) {
  const std::string json = read_file(SAMPLES "/arena-match-1.json");
  const std::string path = folder.put("last-match.json", json);
  EXPECT_THAT(refusal({"--last-match", "--headless"}),
              AllOf(HasSubstr("Replay: Last match: "), HasSubstr("Wins Length")));
  Play play{mode_of({.contest = Contest::match}, 1),
            souiller::engine::record(Match{MatchRules{}}, {arena::Moves{}})};
  Profile{"one", folder.path}.record_game(options, play);
  EXPECT_THAT(refusal({"--last-match", "--headless"}), HasSubstr("Last match: stopped"));
  EXPECT_TRUE(
      read_file(folder.path + "/last-match.replay").starts_with("souiller match-replay 1\n"));
  EXPECT_EQ(read_file(path), json);
}

TEST_F(KeptFlags, PrintTheLastGamesLastBoard) {
  Profile profile{"one", folder.path};
  finish(profile, 3);
  EXPECT_THAT(refusal({"--last-game", "--headless"}),
              AllOf(HasSubstr("Replay: Last game: "), HasSubstr("with a score of 30")));
}

TEST_F(Kept, TheMenuOffersTheFoldersGoodLevels) {
  folder.put("levels/good", tiny_level);
  const std::string bad = folder.put("levels/bad", "start\n##");
  Profile profile{"one", folder.path};
  Options chosen = profile.load({});
  profile.report_files_not_offered();
  EXPECT_THAT(profile.take_messages(), ElementsAre(HasSubstr(bad)));
  const auto change_maze = option_rows(chosen).at(6).change;
  change_maze(chosen, -1);
  EXPECT_EQ(rules_for(chosen).width, 4);
  change_maze(chosen, -1);
  EXPECT_TRUE(chosen.maze == built_in_mazes().back());
}

TEST_F(Kept, ADamagedFileIsSetAsideUnderAFreshName) {
  Profile profile{"one", folder.path};
  finish(profile, 1);
  const std::string cut = read_file(scores_path).substr(0, 90);
  for (const std::string& damaged : {cut, std::string{}}) {
    folder.put("snake-scores.json", damaged);
    finish(profile, 2);
    EXPECT_THAT(profile.take_messages(),
                ElementsAre(AllOf(HasSubstr(scores_path + ": "), HasSubstr("set aside"))));
    EXPECT_EQ(saved(), "Player 20, ");
  }
  EXPECT_EQ(read_file(scores_path + ".damaged-1"), cut);
  EXPECT_EQ(read_file(scores_path + ".damaged-2"), "");
}

TEST_F(Kept, ALastGameThatDoesNotVerifyIsSetAsideAtTheStart) {
  Profile profile{"one", folder.path};
  finish(profile, 1);
  std::string text = read_file(folder.path + "/last-game.replay");
  char& last_digit = text[text.size() - 2];
  last_digit = last_digit == '0' ? '1' : '0';
  folder.put("last-game.replay", text);
  (void)profile.load({});
  EXPECT_THAT(profile.take_messages(),
              ElementsAre(AllOf(HasSubstr("differs"), HasSubstr("set aside"))));
  EXPECT_EQ(read_file(folder.path + "/last-game.replay.damaged-1"), text);
}

TEST_F(Kept, NewerFilesAreLeftUntouched) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"snake-scores.json", R"({"kind": "souiller snake-scores", "version": 3})"},
      {"one-settings.json", R"({"kind": "souiller snake-settings", "version": 3})"},
      {"last-game.replay", "souiller snake-replay 4\n"}};
  for (const auto& [name, text] : files) folder.put(name, text);
  Profile profile{"one", folder.path};
  (void)profile.load({});
  finish(profile, 2);
  profile.name_score(*played, "Bo");
  EXPECT_EQ(profile.tables(empty_table(options)).front().entries.at(0).name, "Bo")
      << "kept for this run";
  const std::vector<std::string> messages = profile.take_messages();
  for (const auto& [name, text] : files) {
    EXPECT_EQ(read_file(folder.path + "/" + name), text);
    EXPECT_THAT(messages, testing::Contains(AllOf(HasSubstr(name), HasSubstr("this is version"))));
  }
}

TEST_F(Kept, ASaveKeepsTheLettersOfAFileWithAStrayByte) {
  const std::string path =
      folder.put("one-settings.json",
                 "// caf\xe9\n"
                 R"({"kind": "souiller snake-settings", "version": 1, "name": "Zoë"})");
  Profile profile{"one", folder.path};
  options = profile.load(options);
  options.speed = 5;
  profile.save_options(options);
  EXPECT_THAT(read_file(path), testing::HasSubstr("\"speed\": 5"));
  EXPECT_THAT(read_file(path), testing::HasSubstr("\"Zoë\""));
}

#ifdef NDEBUG
TEST_F(Kept, AGameThatIsTooLongKeepsItsFirstMovesAndGetsAMessage) {
  const snake::State start =
      snake::start({.width = 4, .height = 2, .wrap = true}, 1, snake::Manual{});
  Play play{mode_of(options, 1),
            snake::record(start, std::vector(max_saved_turns + 5, snake::Input::none))};
  Profile profile{"one", folder.path};
  profile.record_game(options, play);
  profile.keep_unfinished(play);
  profile.flush();
  EXPECT_THAT(profile.take_messages(),
              ElementsAre(HasSubstr("first 10000000 of this game's 10000005")));
  for (const char* const file : {"/last-game.replay", "/unfinished/one-1.json"})
    EXPECT_NE(read_file(folder.path + file).find("turns 10000000"), std::string::npos) << file;
}
#endif

}  // namespace
}  // namespace common
