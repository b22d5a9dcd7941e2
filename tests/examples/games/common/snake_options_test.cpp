#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "common/snake/flags.hpp"
#include "common/snake/labels.hpp"
#include "common/snake/option_rows.hpp"
#include "common/snake/profile.hpp"
#include "scratch_folder.hpp"
#include "souiller/snake/rules/start.hpp"

namespace common {
namespace {

using Arguments = std::vector<const char*>;

std::variant<Options, Exit> read(Arguments arguments, const Options& defaults = {}) {
  arguments.insert(arguments.begin(), "/some/path");
  const ScratchFolder folder;
  Profile profile{"snake", folder.path};
  return read_flags({"snake", "The summary.", "The keys.", defaults}, arguments, profile);
}

OptionRow row(const Options& options, const std::string& label) {
  const std::vector<OptionRow> rows = option_rows(options);
  const auto found = std::find_if(rows.begin(), rows.end(),
                                  [&](const OptionRow& each) { return each.label == label; });
  return rows.at(static_cast<std::size_t>(found - rows.begin()));
}

TEST(Options, DefaultToSouillerWithFairFoodAt110Milliseconds) {
  const snake::Session session = *Play{Options{}, 5}.game();
  EXPECT_TRUE(session.state() == snake::start(snake::souiller_rules(1, true), 5, snake::Fair{}));
  EXPECT_TRUE(session.clock().period() == std::chrono::milliseconds{110});
}

TEST(Options, ChooseTheRules) {
  EXPECT_TRUE(rules_for({.skill = 3, .timed = false}) == snake::souiller_rules(3, false));
  snake::Rules wrapping = snake::classic_rules();
  wrapping.wrap = true;
  EXPECT_TRUE(rules_for({.game = Game::classic, .wrap = true}) == wrapping);
}

TEST(Options, GiveEachGameAFreshSeedUnlessOneIsChosen) {
  EXPECT_EQ(next_seed({.seed = 0}), 0U);
  EXPECT_GT((std::set{next_seed({}), next_seed({}), next_seed({})}.size()), 1U);
}

TEST(Flags, SetEveryOption) {
  Options wanted{Game::souiller, 3, false, 5, true, snake::Uniform{}, 18446744073709551615U};
  wanted.flagged = Options::Flagged::game;
  EXPECT_TRUE(
      std::get<Options>(read({"--game", "souiller", "--skill", "3", "--untimed", "--speed=5",
                              "--wrap", "--placement", "uniform", "--seed", "18446744073709551615"},
                             {.game = Game::classic})) == wanted);
}

TEST(Flags, LeaveOrOverrideTheProgramsDefaults) {
  const Options defaults{.timed = false, .speed = 2, .wrap = true};
  EXPECT_TRUE(std::get<Options>(read({}, defaults)) == defaults);
  EXPECT_TRUE(std::get<Options>(read({"--timed", "--no-wrap"}, defaults)) ==
              (Options{.speed = 2, .flagged = Options::Flagged::game}));
}

TEST(Flags, ReadASeedAsDecimal) { EXPECT_EQ(std::get<Options>(read({"--seed", "010"})).seed, 10U); }

TEST(Flags, RefuseABadValueAndSayWhatWouldDo) {
  const std::string seeds = "--seed takes a whole number from 0 to 18446744073709551615, not ";
  const std::vector<std::pair<Arguments, std::string>> cases{
      {{"--seed", "-1"}, seeds + "\"-1\""},
      {{"--seed", "18446744073709551616"}, seeds},
      {{"--seed", "12x"}, seeds},
      {{"--seed", ""}, seeds},
      {{"--skill", "4"}, "--skill takes 1, 2 or 3, not \"4\""},
      {{"--speed", "0"}, "--speed takes 1, 2, 3, 4 or 5, not \"0\""},
      {{"--game", "chess"}, "--game takes souiller, classic, arena or tour, not \"chess\""},
      {{"--placement", "manual"}, "--placement takes fair, uniform, rejection, scan or deferred"},
      {{"--timed", "--untimed"}, "excludes"},
      {{"--wrap=false"}, "wrap"},
      {{"--skill", "2", "--game", "classic"}, "--skill needs --game souiller"},
      {{"--game", "classic", "--timed"}, "--timed needs --game souiller"},
      {{"--pilot", "cycle"}, "39 x 19 has none"},
      {{"--players", "2"}, "--players needs --game arena"},
      {{"--game", "arena", "--rivals", "0"}, "--rivals 0 needs --players 2"},
      {{"--game", "arena", "--rivals", "4"}, "--rivals takes 0, 1, 2 or 3"},
      {{"--game", "arena", "--pilot", "greedy"}, "--pilot has no effect in the arena"},
      {{"--game", "tour", "--rounds", "2"}, "--rounds needs --game arena"},
      {{"--game", "tour", "--maze", "coil"}, "--maze has no effect on the tour"},
      {{"--game", "tour", "--headless"}, "--headless cannot play the tour"},
      {{"--last-tour", "--last-match"}, "excludes"},
      {{"--colour"}, "--colour"},
  };
  for (const auto& [arguments, message] : cases) {
    const Exit exit = std::get<Exit>(read(arguments));
    EXPECT_EQ(exit.code, 2) << message;
    EXPECT_NE(exit.text.find(message), std::string::npos) << exit.text;
  }
}

TEST(Flags, GiveHelpAndTheVersion) {
  const Exit help = std::get<Exit>(read({"--help"}, {.speed = 2}));
  EXPECT_EQ(help.code, 0);
  EXPECT_NE(help.text.find("(default: 2)"), std::string::npos) << help.text;
  const Exit version = std::get<Exit>(read({"--version"}));
  EXPECT_EQ(version.code, 0);
  EXPECT_TRUE(version.text.starts_with("snake 2.")) << version.text;
}

TEST(OptionRows, GoRoundTheirValuesEitherWay) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"Game", "Classic Souiller "},
      {"Speed", "Fast Fastest Slowest Slow Medium "},
      {"Edges", "Wrap Walls "},
      {"Player", "Random Greedy Survivor You "},
      {"Food", "Uniform Rejection Scan Deferred Fair "},
  };
  for (const auto& [label, expected] : cases) {
    const auto change = row({}, label).change;
    Options options;
    std::string values;
    do {
      const Options before = options;
      change(options, 1);
      Options undone = options;
      change(undone, -1);
      EXPECT_TRUE(undone == before) << label;
      values += row(options, label).value + ' ';
    } while (options != Options{} && values.size() < 100);
    EXPECT_EQ(values, expected);
  }
}

TEST(OptionRows, NeverLeaveAPilotWithRulesThatItCannotPlay) {
  Options options{.game = Game::classic, .pilot = "greedy"};
  row(options, "Player").change(options, 1);
  EXPECT_EQ(options.pilot, "cycle");
  row(options, "Game").change(options, 1);
  EXPECT_EQ(options.pilot, "survivor");
}

TEST(Flags, HeadlessPrintsAPilotsLastBoard) {
  const Exit exit =
      std::get<Exit>(read({"--headless", "--game=classic", "--pilot=cycle", "--seed=1"}));
  EXPECT_EQ(exit.code, 0);
  EXPECT_EQ(std::count(exit.text.begin(), exit.text.begin() + 420, 'o'), 399);
  EXPECT_NE(exit.text.find("Classic, cycle pilot, seed 1: won after"), std::string::npos)
      << exit.text;
}

TEST(OptionRows, TakeATypedSeedUpToTheLargest) {
  Options options;
  const auto after_typing = [&](std::string_view keys) {
    for (const char key : keys) row(options, "Seed").type(options, key);
    return row(options, "Seed").value;
  };
  EXPECT_EQ(after_typing("0423\b"), "42");
  EXPECT_EQ(after_typing("\b\b\b"), "Random");
  EXPECT_EQ(after_typing("1844674407370955161659"), "18446744073709551615");
}

TEST(OptionRows, StepTheSeedFromRandomAndBack) {
  Options options;
  std::string values;
  for (const int step : {-1, 1, 1, -1, -1}) {
    row(options, "Seed").change(options, step);
    values += row(options, "Seed").value + ' ';
  }
  EXPECT_EQ(values, "Random 0 1 0 Random ");
}

TEST(Words, TellEachEndOfAGame) {
  const auto outcome = [](const snake::Rules& rules, const std::vector<souiller::Cell>& body,
                          const std::vector<souiller::Cell>& droppings = {}) {
    const snake::Position start = snake::arrange(rules, body, droppings, souiller::Cell{0, 0});
    return report_of(snake::step(snake::resume(start, 1), snake::Input::left)).outcome;
  };
  EXPECT_EQ(outcome({}, {{5, 5}, {6, 5}}), "");
  EXPECT_EQ(outcome({}, {{0, 5}, {1, 5}}), "You hit a wall");
  EXPECT_EQ(outcome({}, {{5, 5}, {5, 6}, {4, 6}, {4, 5}, {4, 4}}), "You bit yourself");
  EXPECT_EQ(outcome({}, {{5, 5}, {6, 5}}, {{4, 5}}), "You hit a dropping");
  EXPECT_EQ(outcome({.time_limit = 1}, {{5, 5}, {6, 5}}), "You starved");
  EXPECT_EQ(outcome({.width = 2, .height = 2}, {{1, 0}, {1, 1}, {0, 1}}), "You filled the board!");
}

TEST(Words, DescribeASkillFromItsRules) {
  EXPECT_EQ(describe_skill({.skill = 3}),
            "A dropping after every meal, and 52 moves to reach each.");
  EXPECT_EQ(describe_skill({.skill = 1, .timed = false}), "A dropping every 3 meals.");
}

}  // namespace
}  // namespace common
