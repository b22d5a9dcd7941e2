#include "souiller/snake/pilots/pilot.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "souiller/snake/placement/crowded.hpp"
#include "souiller/snake/rules/edit.hpp"
#include "support/errors.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

Input choice(std::string_view pilot, const Position& position, std::uint64_t seed = 0) {
  return pilot_named(pilot, position.rules(), seed)(position);
}

/// Every board up to this size that has a cycle.
std::vector<Rules> boards_with_a_cycle(int longest_side) {
  std::vector<Rules> boards;
  for (int width = 2; width <= longest_side; ++width) {
    for (int height = 2; height <= longest_side; ++height) {
      boards.push_back({.width = width, .height = height, .wrap = true});
      if (width * height % 2 == 0) boards.push_back({.width = width, .height = height});
    }
  }
  return boards;
}

/// Plays like `play`, but gives up once food has lain for more ticks than cells were free.
Status play_briskly(State state, std::string_view name) {
  const Pilot pilot = pilot_named(name, state.rules());
  for (int left = state.free_count(); left > 0 && state.status() == Status::playing;) {
    const bool had_food = state.food().has_value();
    advance(state, pilot(state));
    left = had_food && !state.events().ate ? left - 1 : state.free_count();
  }
  return state.status();
}

int meals_in_games(const Rules& rules, std::string_view pilot, std::uint64_t games) {
  int meals = 0;
  for (std::uint64_t seed = 0; seed < games; ++seed)
    meals += play(start(rules, seed), pilot).meals();
  return meals;
}

TEST(Pilots, HaveNames) {
  EXPECT_THAT(pilot_names(),
              testing::ElementsAre("random", "greedy", "cycle", "shortcut", "survivor"));
  EXPECT_ERROR("survivor", pilot_named("surviver", {}));
  EXPECT_ERROR("width", pilot_named("greedy", {.width = 1}));
}

TEST(Play, StopsAfterMaxTicks) {
  const State first = start({}, 1);
  EXPECT_EQ(play(first, "cycle", 0), first);
  const State later = play(first, "cycle", 1000);
  EXPECT_GT(later.meals(), 0);
  EXPECT_EQ(later.tick(), 1000);
  EXPECT_EQ(play(later, "cycle", 5).tick(), 1005);
}

TEST(Play, StopsAtTheEndOfTheGame) {
  int calls = 0;
  const State end = play(staged({"0..", "..."}), [&](const Position&) {
    ++calls;
    return Input::none;
  });
  EXPECT_EQ(end.status(), Status::hit_wall);
  EXPECT_EQ(calls, 3);
}

TEST(Play, RunsOutOfPatienceCountingFromTheLastMeal) {
  const State first = staged({"0..*", "...."});
  const State end = play(first, "cycle");
  EXPECT_EQ(end.status(), Status::playing);
  EXPECT_EQ(end.tick(), 3 + 10 * 8 + 1000);
  EXPECT_EQ(play(first, "cycle", 2000).tick(), 2000);
}

TEST(Play, RefusesBadArguments) {
  EXPECT_ERROR("max_ticks is -1", play(start({}, 0), "greedy", -1));
  EXPECT_ERROR("nobody", play(start({}, 0), "nobody"));
  EXPECT_ERROR("the input is 9",
               play(start({}, 0), [](const Position&) { return static_cast<Input>(9); }));
}

TEST(RandomPilot, TakesEverySafeMoveAndNoOtherByItsSeed) {
  const Position position = drawn({".x.",  //
                                   "10.",  //
                                   "..."});
  std::set<Input> seen;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    seen.insert(choice("random", position, seed));
    EXPECT_EQ(choice("random", position, seed), choice("random", position, seed));
  }
  EXPECT_THAT(seen, testing::ElementsAre(Input::right, Input::down));
}

TEST(GreedyPilot, TakesTheSafeMoveNearestTheFood) {
  EXPECT_EQ(choice("greedy", drawn({"....", "10..", "....", ".*.."})), Input::down);
  EXPECT_EQ(choice("greedy", drawn({"....", "10x.", "...*"})), Input::down);
  EXPECT_EQ(choice("greedy", drawn({"10.", "...", "...", ".*."}, {.wrap = true})), Input::up);
}

TEST(CyclePilot, VisitsEveryCellOnceALapWhereverTheFoodIs) {
  State fed = start({.width = 6, .height = 5}, 3);
  State unfed = start(fed.rules(), 3, Manual{});
  std::set<std::string> cells;
  for (int tick = 0; tick < 30; ++tick) {
    fed = play(fed, "cycle", 1);
    unfed = play(unfed, "cycle", 1);
    EXPECT_EQ(fed.head(), unfed.head());
    cells.insert(to_string(fed.head()));
  }
  EXPECT_EQ(cells.size(), 30U);
}

class WinningPilot : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Pilots, WinningPilot, testing::Values("cycle", "shortcut"));

TEST_P(WinningPilot, WinsEverySmallBoardFromEveryCell) {
  std::uint64_t seed = 0;
  for (Rules rules : boards_with_a_cycle(7)) {
    const int cells = rules.width * rules.height;
    for (int index = 0; index < cells; ++index) {
      rules.start = Cell{index % rules.width, index / rules.width};
      for (const int length : {1, 2 + index % (cells - 1), cells}) {
        rules.start_length = length;
        const State first = start(rules, ++seed);
        ASSERT_EQ(play_briskly(first, GetParam()), Status::won)
            << to_string(first) << "length " << length << ", wrap " << rules.wrap;
      }
    }
  }
}

TEST_P(WinningPilot, WinsFromTheCornersUnderEveryPlacement) {
  std::uint64_t seed = 0;
  for (Rules rules : boards_with_a_cycle(6)) {
    rules.start = Start::corner;
    for (const std::string_view placement : placement_names()) {
      if (placement == Manual::name) continue;
      const State first = start(rules, ++seed, Placement::named(placement));
      ASSERT_EQ(play_briskly(first, GetParam()), Status::won) << to_string(first) << placement;
    }
  }
}

TEST_P(WinningPilot, WinsWithALongSnakeThatLiesAlongTheFixedCycle) {
  for (const Rules& rules : boards_with_a_cycle(8)) {
    const State first = resume(crowded(rules, rules.width * rules.height / 2, Crowd::snake), 1);
    ASSERT_EQ(play_briskly(first, GetParam()), Status::won) << to_string(first);
  }
}

TEST_P(WinningPilot, RefusesABoardWithoutACycle) {
  EXPECT_ERROR(GetParam() + std::string(" pilot needs a cycle through every cell, and 39 x 19"),
               pilot_named(GetParam(), souiller_rules()));
  EXPECT_ERROR("without walls", pilot_named(GetParam(), {.walls = {{0, 0}}}));
}

TEST(ShortcutPilot, IsFarFasterThanTheCycleAlsoOnOddSides) {
  for (const Rules& rules :
       {Rules{.width = 14, .height = 14}, Rules{.width = 13, .height = 14},
        Rules{.width = 14, .height = 13}, Rules{.width = 13, .height = 13, .wrap = true}}) {
    const State end = play(start(rules, 1), "shortcut");
    EXPECT_EQ(end.status(), Status::won);
    EXPECT_LT(2 * end.tick(), play(start(rules, 1), "cycle").tick()) << to_string(end);
  }
}

TEST(ShortcutPilot, WinsThroughRollbacksAndMovedFood) {
  Pcg32 rng{5};
  for (const Rules& rules : boards_with_a_cycle(8)) {
    const Pilot pilot = pilot_named("shortcut", rules);
    State state = start(rules, 2);
    for (int round = 0; round < 5000 && state.status() == Status::playing; ++round) {
      static_cast<void>(play(state, pilot, uniform_below(rng, 4)));
      state = play(place_food(state, Uniform{}(state, rng)), pilot, uniform_below(rng, 6));
    }
    ASSERT_EQ(state.status(), Status::won) << to_string(state);
  }
}

#ifdef NDEBUG
double mean_ticks_to_fill_30x30(std::string_view pilot, std::uint64_t games) {
  double ticks = 0;
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    const State end = play(start({.width = 30, .height = 30, .start_length = 1}, seed), pilot);
    EXPECT_EQ(end.status(), Status::won);
    ticks += static_cast<double>(end.tick());
  }
  return ticks / static_cast<double>(games);
}

// An outside check of the rules and of `uniform`: github.com/twanvl/snake publishes this mean.
TEST(CyclePilot, TakesThePublishedTicksOn30x30) {
  EXPECT_NEAR(mean_ticks_to_fill_30x30("cycle", 100), 202'490, 2'025);
}

TEST(ShortcutPilot, TakesAtMost50000TicksOn30x30) {
  EXPECT_LE(mean_ticks_to_fill_30x30("shortcut", 5), 50'000);
}
#endif

TEST(SurvivorPilot, FindsItsWayThroughAMaze) {
  const State first = staged({"0..#...",  //
                              "...#.*.",  //
                              "...###.",  //
                              "......."});
  EXPECT_EQ(play(first, "survivor", 30).meals(), 1);
}

TEST(SurvivorPilot, HurriesWhenTimeIsShort) {
  EXPECT_EQ(play(staged({"0....", ".....", "....*"}, {.time_limit = 6}), "survivor", 6).meals(), 1);
}

TEST(SurvivorPilot, LeavesAFatalMealUntilThereIsNothingToLose) {
  const Picture dead_end{"10..#",  //
                         "....*",  //
                         "....#"};
  for (const int time_limit : {0, 20}) {
    const State end = play(staged(dead_end, {.time_limit = time_limit}), "survivor");
    EXPECT_EQ(end.meals(), 1);
    EXPECT_GT(end.tick(), 15);
  }
}

TEST(SurvivorPilot, StaysAliveWhileTheFoodIsSealedOff) {
  const State end = play(staged({"543..x*", "012..xx", "......."}), "survivor");
  EXPECT_EQ(end.status(), Status::playing);
}

/// Of so many ticks, those on which `survivor` leaves a cell by another way than the last time.
int changes_of_course(State state, int ticks) {
  const Pilot pilot = pilot_named("survivor", state.rules());
  std::map<Cell, Input> exits;
  int changes = 0;
  for (; ticks > 0; --ticks) {
    const Input way = pilot(state);
    changes += static_cast<int>(std::exchange(exits[state.head()], way) != way);
    advance(state, way);
  }
  EXPECT_EQ(state.status(), Status::playing);
  return changes;
}

// To search the board on every tick would take minutes. A snake that searches wanders.
TEST(SurvivorPilot, WaitsOnALargeBoardByCircling) {
  const Rules cornered{.width = 100, .height = 100, .walls = {{1, 0}, {0, 1}}};
  for (const int length : {1, 2, 3, 150}) {
    Rules rules = cornered;
    rules.start_length = length;
    const State unfed = start(rules, 1, Manual{});
    for (const State& first : {unfed, place_food(unfed, Cell{0, 0})}) {
      EXPECT_LT(changes_of_course(first, 30'000), 3000) << length;
    }
  }
  EXPECT_EQ(play(start(classic_rules(100, 100), 1, Manual{}), "shortcut").status(),
            Status::playing);
}

TEST(SurvivorPilot, StopsCirclingForNewFoodAndForALastChance) {
  const Rules dead_end{.width = 60, .height = 60, .walls = {{0, 1}}};
  const State unfed = start(dead_end, 1, Manual{});
  const Pilot pilot = pilot_named("survivor", dead_end);
  const State waited = play(unfed, pilot, 2000);
  EXPECT_EQ(play(place_food(waited, Cell{30, 5}), pilot, 200).meals(), 1);

  const State end = play(place_food(unfed, Cell{0, 0}), "survivor");
  EXPECT_EQ(end.meals(), 1);
  EXPECT_GT(end.tick(), 2 * 60 * 60);
}

TEST(SurvivorPilot, DropsWhereItMakesNoDeadEnd) {
  // Eating at once would leave the dropping beside the top left corner.
  const State first =
      staged({".0*..", ".....", ".....", ".....", "....."}, {.meals_per_dropping = 1});
  const State end = play(first, "survivor", 30);
  ASSERT_EQ(end.droppings().size(), 1U);
  EXPECT_NE(end.droppings().front(), (Cell{1, 0}));
}

TEST(SurvivorPilot, WinsAClassicBoardAndNearlyFillsOneWithoutACycle) {
  EXPECT_EQ(play(start(classic_rules(8, 7), 0), "survivor").status(), Status::won);
  EXPECT_GT(meals_in_games(classic_rules(7, 7), "survivor", 3), 3 * 40);
}

TEST(SurvivorPilot, OutscoresGreedyAtSouiller) {
  EXPECT_GT(meals_in_games(souiller_rules(3), "survivor", 2),
            2 * meals_in_games(souiller_rules(3), "greedy", 2));
}

// These change with any change of tactics, but never with the platform.
TEST(PlanningPilots, PlayTheSameOnEveryPlatform) {
  EXPECT_EQ(play(start(classic_rules(10, 9), 7, Scan{}), "shortcut").checksum(),
            15786314413426595153U);
  EXPECT_EQ(play(start(souiller_rules(3), 7, Scan{}), "survivor", 400).checksum(),
            16512890327330144257U);
}

TEST(PlanningPilots, MakeSafeMovesInUnrelatedPositions) {
  const Pilot shortcut = pilot_named("shortcut", {});
  const Pilot survivor = pilot_named("survivor", {});
  Pcg32 rng{1};
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Rules rules{.width = 2 + uniform_below(rng, 5),
                .height = 2 + uniform_below(rng, 5),
                .wrap = seed % 2 == 0,
                .start = Start::random,
                .start_length = 1 + uniform_below(rng, 4),
                .meals_per_dropping = uniform_below(rng, 3),
                .time_limit = 9 * uniform_below(rng, 3)};
    if (seed % 5 == 0) rules.walls = {{1, 1}};
    State state = start(rules, seed, Deferred{});
    for (int tick = 0; tick < 30 && state.status() == Status::playing; ++tick) {
      const bool can_move = std::any_of(directions.begin(), directions.end(),
                                        [&](Input way) { return state.is_safe(way); });
      for (const Input input : {shortcut(state), survivor(state)}) {
        ASSERT_EQ(state.is_safe(input), can_move) << to_string(state) << "seed " << seed;
      }
      advance(state, wander(state, rng));
    }
    if (state.status() != Status::playing) {
      EXPECT_EQ(survivor(state), state.heading());
    }
  }
}

TEST(PlanningPilots, NoticeAnObstacleOnTheirPlan) {
  const Pilot pilot = pilot_named("survivor", {});
  const Rules hurried{.time_limit = 3};
  ASSERT_EQ(pilot(drawn({"10..*", ".....", "....."}, hurried)), Input::right);
  const State blocked = after(staged({"10.x*", ".....", "....."}, hurried), ">");
  EXPECT_EQ(pilot(blocked), Input::down);
}

/// After so many ticks, a pilot plays on from an edited position just as a new one would.
template <class Edit>
void expect_noticed_at_once(State state, int ticks, const Edit& edit) {
  const Pilot pilot = pilot_named("survivor", state.rules());
  state = play(state, pilot, ticks);
  for (int tick = 0; tick < 5; ++tick, advance(state, pilot(state))) {
    const State edited = resume(edit(state), 1, Manual{});
    ASSERT_NE(to_string(edited), to_string(state));
    EXPECT_TRUE(play(edited, Pilot{pilot}, 30) == play(edited, "survivor", 30)) << tick;
  }
}

TEST(PlanningPilots, NoticeAMovedDroppingAtOnce) {
  const Rules rules{.width = 100, .height = 100};
  const Position first = arrange(rules, {{50, 50}, {49, 50}, {48, 50}}, {{0, 0}});
  expect_noticed_at_once(resume(first, 1, Manual{}), 1500, [&](const State& state) {
    return arrange(rules, {state.body().begin(), state.body().end()}, {{99, 99}});
  });
}

TEST(PlanningPilots, NoticeABodyThatIsBentAnotherWayBetweenTheSameEnds) {
  std::vector<Cell> stairs(20);
  for (int place = 0; Cell & cell : stairs) {
    cell = {50 - place / 2, 50 - (place + 1) / 2};
    ++place;
  }
  const Rules rules{.width = 100, .height = 100, .walls = {{0, 0}}};
  expect_noticed_at_once(resume(arrange(rules, stairs, {}, Cell{90, 90}), 1, Manual{}), 2,
                         [](const State& state) {
                           std::vector<Cell> body{state.body().begin(), state.body().end()};
                           for (std::size_t at = 2; at + 1 < body.size(); ++at) {
                             const Cell across{body[at - 1].x + body[at + 1].x - body[at].x,
                                               body[at - 1].y + body[at + 1].y - body[at].y};
                             if (!state.is_free(across)) continue;
                             body[at] = across;
                             break;
                           }
                           return place_body(state.position(), body);
                         });
}

TEST(Pilots, GiveADirectionEvenWhenTrapped) {
  const Position trapped = drawn({"10", "xx"});
  for (const std::string_view name : pilot_names()) {
    EXPECT_NE(pilot_named(name, trapped.rules())(trapped), Input::none) << name;
  }
}

}  // namespace
}  // namespace souiller::snake
