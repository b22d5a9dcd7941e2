#include "flow_fixture.hpp"
#include "souiller/snake/rules/start.hpp"

namespace common {
namespace {

using souiller::Cell;
using testing::HasSubstr;

INSTANTIATE_TEST_SUITE_P(Both, Screens,
                         testing::Values(Flow::Client::souiller, Flow::Client::vanix));

TEST_P(Screens, KeysLeftOverFromAGameDoNotDismissItsEnd) {
  launch({.game = Game::classic, .seed = 1});
  press({confirm});
  while (!state().over()) wait_for_ticks(1);
  EXPECT_EQ(flow->take_sound(), Sound::loss);
  press({down, confirm, pause, back, restart});
  wait_for_ticks(10);
  EXPECT_EQ(flow->heading(), "You hit a wall");
  EXPECT_FALSE(flow->moving());
  press({confirm});
  EXPECT_TRUE(flow->screen() == Screen::playing && state().tick() == 0);
}

TEST_P(Screens, APauseEndsInACountdownThatTakesTurns) {
  for (const Command stop : {pause, interrupt, back}) {
    launch({.game = Game::classic});
    press({confirm, stop, left, interrupt});
    wait_for_ticks(3);
    press({confirm, down});
    for (const char* const number : {"3", "2", "1"}) {
      EXPECT_EQ(flow->play().banner(), number);
      flow->elapse(Play::beat);
    }
    EXPECT_EQ(state().tick(), 0);
    wait_for_ticks(1);
    EXPECT_TRUE(state().head() == (Cell{10, 11}));
    flow->quit();
  }
}

TEST_P(Screens, OptionsAreSavedAsTheyChangeAndShapeTheNextGame) {
  launch({});
  choose("Options");
  press({down, right, down, right, down, right, down});
  flow->type("9");
  const Options saved = Profile{"one", folder.path}.load({});
  EXPECT_TRUE(saved.wrap && saved.speed == 4 && !saved.seed);
  press({back, down, confirm});
  flow->type("2");
  snake::Rules rules = snake::souiller_rules(2, false);
  rules.wrap = true;
  EXPECT_TRUE(state() == snake::start(rules, 9, snake::Uniform{}));
  EXPECT_TRUE(flow->play().progress().clock.period() == std::chrono::milliseconds{80});
}

TEST_P(Screens, TheMenusStartOnWhatTheFlagsChose) {
  launch({.skill = 2, .timed = false});
  press({confirm, confirm});
  EXPECT_EQ(flow->heading(), "Untimed, skill 2");
}

TEST_P(Screens, BackNeverLeavesTheProgram) {
  launch({});
  press({confirm, back, back});
  EXPECT_TRUE(flow->screen() == Screen::first_menu && !flow->finished());
  press({escape});
  EXPECT_TRUE(flow->finished());
}

TEST_P(Screens, AGamepadSpellsANameThatClosingKeeps) {
  score_a_point();
  wait_for_ticks(40);
  press({down, down, right, up, right, left});
  EXPECT_THAT(flow->close(), testing::IsEmpty());
  EXPECT_EQ(scores().at(0).name, "B-");
}

TEST_P(Screens, APilotSeesTheHighScoreButNeverRaisesIt) {
  score_a_point();
  flow->quit();
  Options flown = known_start;
  flown.pilot = "greedy";
  launch(flown);
  press({confirm, confirm});
  while (state().score() < 3) wait_for_ticks(1);
  EXPECT_EQ(flow->high_score(), 1);
  EXPECT_THAT(flow->close(), testing::IsEmpty());
  launch({});
  EXPECT_TRUE(flow->screen() == Screen::first_menu && scores().size() == 1);
}

TEST_P(Screens, AGameThatIsLeftCountsOnceAndCanBeWatchedFromTheOptions) {
  score_a_point();
  const snake::State left_at = state();
  while (flow->screen() != Screen::first_menu) press({escape});
  choose("Options");
  choose("Replay");
  choose("Watch");
  EXPECT_EQ(state().tick(), 0);
  wait_for_ticks(40);
  EXPECT_TRUE(flow->screen() == Screen::watching && state() == left_at);
  press({confirm});
  EXPECT_TRUE(flow->moving() && state().tick() == 0);
  press({escape});
  EXPECT_EQ(scores().size(), 1U);
}

TEST_P(Screens, AFileIsPlayedWatchedOrRefused) {
  score_a_point();
  flow->open_file(folder.put("notes", "Milk"));
  EXPECT_FALSE(flow->moving());
  ASSERT_EQ(flow->messages().size(), 1U);
  EXPECT_THAT(flow->messages()[0], HasSubstr("notes, line 1"));
  flow->dismiss_messages(1);
  flow->open_file(folder.put("level", tiny_level));
  EXPECT_EQ(scores().size(), 1U) << "under the mode that it was played in";
  press({confirm, confirm});
  EXPECT_EQ(flow->heading(), "Timed, skill 1, Tiny");
  flow->open_file(folder.path + "/last-game.replay");
  EXPECT_TRUE(flow->screen() == Screen::watching && state().rules().width == 39);
}

TEST_P(Screens, AGameThatIsCutOffGoesOnAndScoresOnce) {
  score_a_point();
  const snake::State cut_at = state();
  for (int round = 0; round < 2; ++round) {
    EXPECT_THAT(flow->close(), testing::IsEmpty());
    EXPECT_EQ(scores().size(), 1U);
    launch({.game = Game::classic});
    EXPECT_TRUE(flow->screen() == Screen::paused && state() == cut_at);
  }
  press({pause});
  wait_for_ticks(60);
  flow->type("Bo");
  press({confirm});
  EXPECT_THAT(scores(), testing::ElementsAre(testing::Field(&Score::name, "Bo")));
  launch({});
  EXPECT_TRUE(flow->screen() == Screen::first_menu);
}

TEST_P(Screens, AKillBetweenTheScoreAndTheAutosaveScoresOnce) {
  score_a_point();
  flow->quit();  // The same seed, points, name and date, but another game.
  score_a_point();
  press({pause});
  profile->flush();
  const std::string autosave = read_file(folder.path + "/unfinished/one-1.json");
  for (const bool by_closing : {true, false, false}) {
    by_closing ? static_cast<void>(flow->close()) : flow->quit();
    profile->flush();
    folder.put("unfinished/one-1.json", autosave);
    launch(known_start);
    ASSERT_TRUE(flow->screen() == Screen::paused);
    EXPECT_EQ(scores().size(), 2U);
  }
}

TEST_P(Screens, ScoresThatCannotBeSavedWaitInTheAutosaveWithTheirNames) {
  const std::string path =
      folder.put("snake-scores.json", R"({"kind": "souiller snake-scores", "version": 99})");
  for (const char* const name : {"Al", "Bo"}) {
    score_a_point();
    wait_for_ticks(40);
    flow->type(name);
    press({confirm});
  }
  remove_file(path);
  launch({});
  EXPECT_TRUE(flow->screen() == Screen::first_menu);
  EXPECT_THAT(scores(), testing::ElementsAre(testing::Field(&Score::name, "Al"),
                                             testing::Field(&Score::name, "Bo")));
  profile->flush();
  EXPECT_FALSE(file_exists(folder.path + "/unfinished/one-1.json"));
}

TEST_P(Screens, AReplayThatCannotBeSavedWaitsInTheAutosave) {
  const std::string path = folder.put("last-game.replay", "souiller snake-replay 99\n");
  score_a_point();
  const snake::State left_at = state();
  flow->quit();
  remove_file(path);
  launch({});
  EXPECT_TRUE(snake::verify(snake::replay_from_text(read_file(path))) == left_at);
}

TEST_P(Screens, AKillLosesOnlyTheLastSeconds) {
  launch({.game = Game::classic, .wrap = true});
  press({confirm});
  wait_for_ticks(100);
  launch({});
  EXPECT_GE(state().tick(), 100 - Autosave::interval / tick - 1);
}

TEST_P(Screens, FlagsForAnotherGameWinAndTheKeptGameWaits) {
  using enum Options::Flagged;
  score_a_point();
  press({pause});
  const snake::State kept = state();
  const auto with = [this](auto Options::*option, auto value) {
    Options options = known_start;
    options.*option = value;
    options.flagged = game;
    return options;
  };
  for (const Options& other :
       {with(&Options::contest, Contest::match), with(&Options::contest, Contest::tour),
        with(&Options::seed, 1U), with(&Options::wrap, true), with(&Options::pilot, "greedy"),
        Options{.speed = 1, .flagged = speed}}) {
    launch(other);
    EXPECT_TRUE(!flow->shows_board() && profile->has_waiting_game());
    press({confirm, confirm, pause, escape});
    flow->quit();
  }
  for (const Options& same : {Options{}, Options{.flagged = speed}, with(&Options::skill, 1)}) {
    launch(same);
    EXPECT_TRUE(flow->screen() == Screen::paused && state() == kept);
  }
}

TEST_P(Screens, AnotherRunLeavesAGameInProgressAlone) {
  score_a_point();
  press({pause});
  profile->flush();
  Profile second{"one", folder.path};
  Flow other{known_start, second, GetParam()};
  EXPECT_TRUE(other.screen() == Screen::first_menu);
  for (const Command command : {confirm, confirm, pause, escape}) other.handle(command);
  second.flush();
  launch({});
  EXPECT_EQ(state().score(), 1);
}

TEST_P(Screens, ADamagedUnfinishedGameIsSetAsideAndANewerOneLeftAlone) {
  const std::string newer = R"({"kind": "souiller snake-unfinished", "version": 4})";
  const std::string path = folder.put("unfinished/one-1.json", newer);
  folder.put("unfinished/one-2.json", "{");
  launch({});
  EXPECT_THAT(
      std::vector(flow->messages().begin(), flow->messages().end()),
      testing::UnorderedElementsAre(HasSubstr("this is version 4"), HasSubstr("set aside")));
  press({confirm, confirm});
  EXPECT_EQ(flow->close().size(), 2U);
  EXPECT_EQ(read_file(path), newer);
}

TEST_P(Screens, TheFirstFormatOfAnUnfinishedGameOpensAndScoresOnce) {
  const std::string text = read_file(SAMPLES "/snake-unfinished-1.json");
  folder.put("snake-scores.json",
             to_text(std::vector{unfinished_from_text(text, "").game.value().mode.table}));
  for (int kill = 0; kill < 2; ++kill) {
    folder.put("unfinished/one-1.json", text);
    launch({});
    EXPECT_TRUE(flow->screen() == Screen::paused && state().score() == 1);
    flow->quit();
    profile->flush();
    EXPECT_EQ(scores().size(), 1U);
  }
}

TEST_P(Screens, TheSecondFormatOfAnUnfinishedGameOpens) {
  folder.put("unfinished/one-1.json", read_file(SAMPLES "/snake-unfinished-2.json"));
  launch({});
  EXPECT_TRUE(flow->screen() == Screen::paused && state().score() == 1);
  EXPECT_EQ(scores().at(0).name, "Zoë");
  EXPECT_TRUE(file_exists(folder.path + "/last-game.replay"));
}

TEST_P(Screens, APauseAndAnEndLeadToTheMenuAndTheScores) {
  score_a_point();
  press({pause});
  if (GetParam() == Flow::Client::souiller) {
    choose("Sound");
    EXPECT_TRUE(flow->screen() == Screen::paused && !profile->window().sound);
  }
  choose("Menu");
  EXPECT_TRUE(flow->screen() == Screen::first_menu && scores().size() == 1);
  press({down, confirm, confirm, escape});  // A new game ends it.
  flow->quit();

  for (const char* const label : {"Scores", "Menu"}) {
    score_a_point();
    wait_for_ticks(40);
    press({escape});
    choose(label);
    EXPECT_EQ(flow->screen(), label[0] == 'S' ? Screen::scores : Screen::first_menu);
    if (label[0] != 'S') continue;
    choose("Back");
    EXPECT_EQ(flow->screen(), Screen::ended);
  }
}

TEST_P(Screens, AGameThatIsLeftForTheMenuGoesOnAfterAReplayOrAnotherStart) {
  score_a_point();
  const snake::State left_at = state();
  press({pause, up, confirm});
  flow->open_file(folder.path + "/last-game.replay");
  press({escape, confirm});
  EXPECT_TRUE(flow->screen() == Screen::paused && state() == left_at);
  press({up, confirm, escape});
  EXPECT_TRUE(flow->finished());
  launch({});
  EXPECT_TRUE(flow->screen() == Screen::paused && state() == left_at);
  EXPECT_EQ(scores().size(), 1U);
}

TEST_P(Screens, ALowMeterWarnsFiveTimes) {
  launch({.wrap = true, .placement = snake::Uniform{}, .seed = 48});
  press({confirm, confirm});
  std::vector<int> time_left;
  while (!state().over()) {
    wait_for_ticks(1);
    if (flow->take_sound() == Sound::warning) time_left.push_back(state().time_left());
  }
  EXPECT_THAT(time_left, testing::ElementsAre(21, 17, 13, 8, 4));
}

TEST_P(Screens, QuittingIsHeldOnceWhileAScoreIsInNoFile) {
  const std::string in_the_way = folder.put("unfinished", "");
  folder.put("snake-scores.json", R"({"kind": "souiller snake-scores", "version": 99})");
  for (const bool gives_up : {true, false}) {
    score_a_point();
    flow->quit();
    choose("Try again");
    EXPECT_FALSE(flow->finished());
    EXPECT_THAT(flow->at_risk(), HasSubstr("lose your score: cannot write"));
    if (!gives_up) remove_file(in_the_way);
    gives_up ? flow->quit() : choose("Try again");
    EXPECT_TRUE(flow->finished());
  }
  remove_file(folder.path + "/snake-scores.json");
  launch({});
  EXPECT_EQ(scores().size(), 1U);
}

TEST_P(Screens, AGameGoesOnAfterAClosingThatWasHeld) {
  folder.put("unfinished", "");
  score_a_point();
  flow->suspend_and_quit();
  EXPECT_THAT(flow->at_risk(), HasSubstr("lose your game: "));
  choose("Back");
  EXPECT_TRUE(flow->screen() == Screen::paused && !flow->finished());
  choose("Resume");
  wait_for_ticks(60);
  EXPECT_TRUE(state().over());
  EXPECT_EQ(scores().size(), 1U);
}

TEST_P(Screens, SettingsThatCannotBeSavedHoldQuittingToo) {
  folder.put("one-settings.json", R"({"kind": "souiller snake-settings", "version": 99})");
  launch({});
  choose("Options");
  press({down, right, escape, escape});
  EXPECT_THAT(flow->at_risk(), HasSubstr("lose your settings: "));
  choose("Quit anyway");
  EXPECT_TRUE(flow->finished());
}

TEST_P(Screens, AnOlderCopyOfAnAutosaveNeverComesBack) {
  score_a_point();
  press({pause});
  profile->flush();
  folder.put("unfinished/one-2.json", read_file(folder.path + "/unfinished/one-1.json"));
  launch({});
  ASSERT_TRUE(flow->screen() == Screen::paused);
  flow->quit();
  launch({});
  EXPECT_TRUE(flow->screen() == Screen::first_menu);
}

}  // namespace
}  // namespace common
