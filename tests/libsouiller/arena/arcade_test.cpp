// The rules and edits that make the arena an arcade game.
#include <set>

#include "souiller/arena/batch/batch.hpp"
#include "souiller/arena/formats/level.hpp"
#include "souiller/arena/formats/save.hpp"
#include "souiller/arena/pilots/pilot.hpp"
#include "support/arena_boards.hpp"

namespace souiller::arena {
namespace {

Rules alone_at_the_top() { return {.snakes = 1, .solo = true, .starts = {{5, 0}}}; }

TEST(ArenaHeadings, ASnakeWithoutANeckGoesItsStartHeading) {
  Rules rules = alone_at_the_top();
  EXPECT_EQ(step(start(rules, 1), {}).snake(0).status, Status::hit_wall);
  rules.headings = {Input::left};
  const State first = start(rules, 1);
  EXPECT_EQ(step(first, {}).snake(0).head, (Cell{4, 0}));
  EXPECT_EQ(step(first, {Input::right}).snake(0).head, (Cell{6, 0}));
  EXPECT_EQ(place_body(after(first, "v"), 0, Cells(3, {5, 5})).snake(0).heading, Input::left);
  EXPECT_EQ(after(place_body(first, 0, {{5, 5}}), "v").snake(0).heading, Input::left);
  EXPECT_EQ(state_from_text(to_text(first)), first);
}

TEST(ArenaHeadings, EachNewRuleHasAChecksumOfItsOwn) {
  const auto checksum_of = [](const Rules& rules) {
    return arrange(rules, {{{{{1, 1}, {1, 2}}}}}).checksum();
  };
  const std::set checksums{
      checksum_of({}), checksum_of({.snail_mode = true}), checksum_of({.fill_to_win = true}),
      checksum_of({.headings = {Input::up}}), checksum_of({.headings = {Input::down}})};
  EXPECT_EQ(checksums.size(), 5U);
}

TEST(ArenaHeadings, BadOnesAreRefused) {
  EXPECT_ERROR("headings is 1; there must be one for each of the 4",
               start({.headings = {Input::up}}, 1));
  EXPECT_ERROR("a heading is none", start({.snakes = 2, .headings = {Input::up, Input::none}}, 1));
  EXPECT_ERROR("a start at (1, 1) is on a wall",
               start({.snakes = 2, .walls = {{1, 1}}, .starts = {{1, 1}, {2, 2}}}, 1));
  EXPECT_ERROR("(2, 2) is on a start", start({.snakes = 2, .starts = {{2, 2}, {2, 2}}}, 1));
}

TEST(OnLevel, InEveryMazeAllSnakesRunSafelyAndCanMeet) {
  for (const snake::Level& level : snake::mazes()) {
    for (const int snakes : {1, 2, 3, 4, 16}) {
      const Rules rules = on_level({.snakes = snakes, .solo = true}, level);
      State state = start(rules, 1);
      EXPECT_EQ(state.snake(0).head, level.start) << level.name;
      for (const Cell cell : rules.starts) {
        EXPECT_EQ((cell.x + cell.y + level.start.x + level.start.y) % 2, 0) << level.name;
      }
      for (int turn = 0; turn < 6; ++turn) advance(state, {});
      EXPECT_EQ(state.alive_count(), snakes) << level.name;
    }
  }
}

TEST(OnLevel, ReplacesItsOwnStartsAndKeepsYours) {
  const snake::Level rooms = snake::maze("rooms");
  EXPECT_EQ(on_level(on_level(Rules{}, snake::maze("coil")), rooms), on_level(Rules{}, rooms));
  const Rules own = on_level({.snakes = 2, .starts = {{38, 0}, {37, 0}}}, rooms);
  EXPECT_EQ(own.starts, (Cells{{38, 0}, {37, 0}}));
  EXPECT_EQ(own.headings, (std::vector{Input::down, Input::left}));
}

TEST(OnLevel, AvoidsPortalsAndABlockedStartAndWallsUpSealedCells) {
  const snake::Level level{"", "", "", "", 9, 3, {{1, 0}, {1, 1}, {1, 2}, {5, 1}}, {5, 1}};
  const State state = start(on_level({.snakes = 3, .portals = {{{2, 0}, {8, 2}}}}, level), 1);
  for (const Cell cell : state.rules().starts) EXPECT_GT(cell.x, 1);
  EXPECT_EQ(step(state, {}).alive_count(), 3);
  EXPECT_EQ(state.at({0, 1}), Content::wall);
  EXPECT_EQ(on_level({.snakes = 3, .wrap = true}, level).walls,
            (Cells{{1, 0}, {1, 1}, {5, 1}, {1, 2}}));
}

TEST(OnLevel, LeavesAFaultForStartToName) {
  EXPECT_ERROR("width is 200", start(on_level(Rules{}, {"", "", "", "", 200, 9, {}, {}}), 1));
  EXPECT_ERROR("has starts for", start(arcade_rules(3, 3, 16), 1));
  EXPECT_ERROR("snakes is 0", start(arcade_rules(9, 9, 0), 1));
}

TEST(ArcadeRules, StartTwoSnakesAlikeWithRoomOnEverySide) {
  const Rules rules = arcade_rules(39, 19, 2);
  EXPECT_EQ(rules.starts, (Cells{{4, 4}, {34, 14}}));
  EXPECT_EQ(rules.headings, (std::vector{Input::right, Input::left}));
}

/// Goes round every cell of 4 x 4 until the game is over, for at most 500 turns.
State circled(State state) {
  constexpr std::string_view ways = "v<<<v>>^v^<<>>>^";  // Row by row.
  while (!state.over() && state.turn() < 500) {
    const auto [x, y] = state.snake(0).head;
    const int place = 4 * y + x;
    state = after(state, ways.substr(static_cast<std::size_t>(place), 1));
  }
  return state;
}

TEST(FillToWin, ASnakeThatIsAsLongAsTheBoardWins) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const State won = circled(start(arcade_rules(4, 4), seed));
    EXPECT_EQ(won.winner(), 0);
    EXPECT_EQ(won.snake(0).length, 16);
    EXPECT_EQ(step(won, {}), won);
    EXPECT_EQ(state_from_text(to_text(won)).winner(), 0);
    EXPECT_FALSE(grow(won, 0, -1).over());
  }
}

TEST(FillToWin, WallsPortalsAndDroppingsTakeRoomAndTheLongestWins) {
  const Rules rules{.width = 4,
                    .height = 3,
                    .walls = {{0, 0}},
                    .portals = {{{1, 0}, {2, 0}}},
                    .meals_per_dropping = 1,
                    .fill_to_win = true};
  const State state =
      staged({{{{{0, 1}, {1, 1}}}, {{{0, 2}, {1, 2}}}}, {}, {}, {{3, 0}, {3, 0}}}, rules);
  EXPECT_FALSE(grow(state, 1, 3).over());
  EXPECT_EQ(grow(state, 1, 4).winner(), 1);
  EXPECT_EQ(place_walls(grow(state, 0, 3), {{0, 0}, {3, 1}}).winner(), 0);
  const State tied = grow(grow(state, 0, 2), 1, 2);
  EXPECT_TRUE(tied.over() && !tied.winner());
}

TEST(FillToWin, ADroppingThatIsLeftCountsAsOneThatWasRead) {
  Rules rules = arcade_rules(4, 4);
  rules.meals_per_dropping = 1;
  const State soiled = after(place_food(start(rules, 1, Manual{}), {1, 2}), "<^^>");
  ASSERT_EQ(soiled.droppings().size(), 1U);
  for (const State& state : {soiled, state_from_text(to_text(soiled))}) {
    EXPECT_FALSE(grow(state, 0, 10).over());
    EXPECT_TRUE(grow(state, 0, 11).over());
  }
}

TEST(FillToWin, OnlyTheWinnerIsRewardedAndTheSearchWantsToBeIt) {
  const Rules rules{.width = 3, .height = 3, .snakes = 2, .fill_to_win = true};
  const Scene scene{{{{{0, 1}, {0, 0}, {1, 0}, {1, 0}, {1, 0}}}, {{{2, 1}, {2, 0}, {2, 0}}}},
                    {{{0, 2}}}};
  State state = staged(scene, rules);
  EXPECT_EQ(pilot_named("territory")(state, 0), Input::down);
  std::array<double, 2> rewards{};
  Task{{.rules = rules}}.play(state, 0, std::array{Input::down, Input::down}, rewards);
  EXPECT_EQ(state.winner(), 0);
  EXPECT_THAT(rewards, testing::ElementsAre(testing::Gt(0), 0));
}

State two_in_a_row() {
  return staged({{{{{1, 1}, {1, 2}}}, {{{5, 1}, {5, 2}}}}, {{{3, 3}, 1}}, {{3, 4}}, {{6, 6}}},
                {.width = 7,
                 .height = 7,
                 .walls = {{0, 0}},
                 .portals = {{{0, 6}, {6, 0}}},
                 .starts = {{1, 3}, {5, 3}},
                 .headings = {Input::up, Input::down},
                 .food_kinds = {{}, {}}});
}

TEST(ArenaPlaceWalls, ReplacesTheWallsAndBuriesFoodButMayCoverAStart) {
  const State first = two_in_a_row();
  const State walled = place_walls(first, {{3, 3}, {1, 0}, {1, 3}, {1, 0}});
  EXPECT_EQ(walled.rules().walls, (Cells{{1, 0}, {1, 3}, {3, 3}}));
  EXPECT_EQ(state_from_text(to_text(walled)), walled);
  EXPECT_EQ(place_food(place_walls(walled, {{0, 0}}), {3, 3}, 1), first);
  EXPECT_EQ(step(walled, {}).snake(0).status, Status::hit_wall);
  EXPECT_ERROR("a wall at (1, 2) is on snake 0", place_walls(first, {{1, 2}}));
  EXPECT_ERROR("on a dropping", place_walls(first, {{6, 6}}));
  EXPECT_ERROR("on a portal", place_walls(first, {{0, 6}}));
  EXPECT_ERROR("a wall at (7, 0) is off", place_walls(first, {{7, 0}}));
}

TEST(LeavingAndJoining, ASnakeThatLeavesKeepsItsNumberAndMayComeBack) {
  const State first = two_in_a_row();
  const State left = remove_snake(first, 0);
  EXPECT_EQ(left.snake(0).status, Status::removed);
  EXPECT_EQ(left.at({1, 2}), Content::empty);
  EXPECT_EQ(left.winner(), 1);
  EXPECT_EQ(state_from_text(to_text(left)), left);
  EXPECT_EQ(remove_snake(left, 0), left);
  EXPECT_EQ(place_body(left, 0, first.body(0)), first);
  EXPECT_ERROR("no snake 2", remove_snake(first, 2));
}

TEST(LeavingAndJoining, ASnakeThatJoinsGetsTheNextNumberAndAllElseStays) {
  const State first = two_in_a_row();
  const State joined = add_snake(first, {{3, 6}, {2, 6}});
  EXPECT_EQ(joined.rules().starts.back(), (Cell{3, 6}));
  EXPECT_EQ(joined.rules().headings, (std::vector{Input::up, Input::down, Input::right}));
  EXPECT_EQ(joined.food(), first.food());
  EXPECT_EQ(joined.hazards(), first.hazards());
  EXPECT_EQ(joined.snake(1), first.snake(1));
  EXPECT_EQ(state_from_text(to_text(joined)), joined);
  EXPECT_EQ(step(joined, {}).body(2), (Cells{{4, 6}, {3, 6}}));
  EXPECT_FALSE(add_snake(remove_snake(first, 0), {{3, 6}}).over());
  EXPECT_EQ(add_snake(staged({}), {{1, 1}, {1, 2}}), staged({{{{{1, 1}, {1, 2}}}}}));
  const State stacked = add_snake(start({}, 1), Cells(3, {10, 0}));
  EXPECT_EQ(step(state_from_text(to_text(stacked)), {}).snake(4).head, (Cell{9, 0}));
  EXPECT_ERROR("snake 2 is on snake 0", add_snake(first, {{1, 1}}));
  EXPECT_ERROR("the length of snake 2 is 0", add_snake(first, {}));
  EXPECT_THAT(check_add_snake(start({.snakes = 16}, 1), {{0, 0}}).value().what(),
              testing::HasSubstr("place_body brings one back"));
}

TEST(ArenaEdits, AllWorkOnAFinishedGameWhichStaysFinished) {
  const State over = after(two_in_a_row(), "<v <v");
  ASSERT_EQ(over.winner(), 1);
  EXPECT_EQ(grow(over, 0, 1), over);
  EXPECT_EQ(set_health(over, 0, 1), over);
  for (const State& edited :
       {place_food(over, {2, 2}), remove_food(over, {3, 3}), place_hazards(over, {}),
        place_walls(over, {}), grow(over, 1, 1), set_health(over, 1, 1), remove_snake(over, 1)}) {
    EXPECT_TRUE(edited.over() && edited != over);
    EXPECT_EQ(state_from_text(to_text(edited)), edited);
  }
}

TEST(ArenaPilots, EatWithoutHungerAlsoInAMaze) {
  const Rules open{
      .width = 13, .height = 9, .snakes = 1, .solo = true, .food_spawn_chance = 0, .hunger = false};
  const auto meals = [](const Rules& rules, std::uint64_t seed) {
    return play(start(rules, seed), {pilot_named("territory")}, 600).snake(0).points;
  };
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    EXPECT_GE(meals(open, seed), 25) << seed;
    EXPECT_GE(meals(on_level(arcade_rules(), snake::maze("slalom")), seed), 8) << seed;
  }
}

}  // namespace
}  // namespace souiller::arena
