// Rules, arranged positions, edits, and what a search needs of a position.
#include "allocations.hpp"
#include "souiller/arena/rules/territory.hpp"
#include "support/arena_boards.hpp"

namespace souiller::arena {
namespace {

State two_snakes() { return staged({{{{{1, 1}, {1, 2}, {1, 3}}, 50}, {{{5, 1}, {5, 2}}}}}); }

TEST(ArenaRules, TheOfficialRulesetsDifferAsTheirNamesSay) {
  EXPECT_EQ(battlesnake_rules(), Rules{});
  EXPECT_EQ(battlesnake_rules("wrapped_constrictor", 2),
            (Rules{.snakes = 2, .wrap = true, .constrictor = true}));
  EXPECT_EQ(battlesnake_rules("royale"), battlesnake_rules("standard", 4, "royale"));
  EXPECT_EQ(battlesnake_rules("royale").shrink_every, 25);
  EXPECT_TRUE(battlesnake_rules("standard", 1).solo);
  EXPECT_EQ(after(start(battlesnake_rules("solo", 1, "empty"), 1), ".").food().size(), 0U);
}

TEST(ArenaRules, BadOnesAreRefusedWithTheCause) {
  EXPECT_ERROR("wrapped_constrictor", battlesnake_rules("squad"));
  EXPECT_ERROR("snakes is 17", battlesnake_rules("standard", 17));
  EXPECT_ERROR("width is 129", start({.width = 129}, 1));
  EXPECT_ERROR("a wall at (11, 0) is off", start({.walls = {{11, 0}}}, 1));
  EXPECT_ERROR("a portal at (1, 1) is on a portal", start({.portals = {{{1, 1}, {1, 1}}}}, 1));
  EXPECT_ERROR("starts is 1; there must be one for each of the 4", start({.starts = {{1, 1}}}, 1));
  EXPECT_ERROR("weight is 0", start({.food_kinds = {{.weight = 0}}}, 1));
  EXPECT_ERROR("has starts for 8", start({.width = 6, .height = 6, .snakes = 9}, 1));
  EXPECT_ERROR("snail_mode can't be played with", battlesnake_rules("royale", 2, "snail_mode"));
  EXPECT_ERROR("unless it is solo", start({.snakes = 1}, 1));
}

TEST(Arrange, NamesTheSnakeWhoseBodyIsWrong) {
  const SnakeSetup first{{{1, 1}, {1, 2}}};
  EXPECT_ERROR("snake 1 is broken at its cell 1", staged({{first, {{{4, 4}, {5, 5}}}}}));
  EXPECT_ERROR("snake 1 is off the", staged({{first, {{{7, 4}}}}}));
  EXPECT_ERROR("snake 1 is on snake 0", staged({{first, {{{2, 2}, {1, 2}}}}}));
  EXPECT_ERROR("the length of snake 1 is 0", staged({{first, {}}}));
  EXPECT_ERROR("the health of snake 0 is 101", staged({{{{{1, 1}}, 101}}}));
  EXPECT_ERROR("more than 16 times", staged({{first}, std::vector<Food>(17)}));
  EXPECT_ERROR("the turn is -1", staged({.snakes = {first}, .turn = -1}));
}

TEST(ArenaEdits, ChangeOnlyWhatTheyName) {
  const State first = two_snakes();
  EXPECT_EQ(place_food(first, {2, 1}).food(), (std::vector<Food>{{{2, 1}}}));
  EXPECT_EQ(remove_food(place_food(first, {2, 1}), {2, 1}), first);
  EXPECT_EQ(place_hazards(first, {{0, 0}, {0, 0}}).hazards_at({0, 0}), 2);
  EXPECT_EQ(place_hazards(place_hazards(first, {{0, 0}}), {}), first);
  EXPECT_EQ(grow(first, 1, 2).body(1), (Cells{{5, 1}, {5, 2}, {5, 2}, {5, 2}}));
  EXPECT_EQ(grow(grow(first, 1, INT_MAX), 1, INT_MIN), first);
  EXPECT_EQ(set_health(first, 0, 7).snake(0).health, 7);
  EXPECT_EQ(place_body(first, 0, first.body(0)), first);
}

TEST(ArenaEdits, AnExtraLifeLetsAFinishedGameGoOn) {
  const State over = after(place_food(two_snakes(), {0, 1}), "<< <<");
  ASSERT_EQ(over.winner(), 1);
  const State again = after(place_body(over, 0, Cells(3, {3, 5})), "..");
  EXPECT_EQ(again.snake(0).health, 99);
  EXPECT_EQ(again.snake(0).points, 1);
  EXPECT_EQ(again.turn(), 3);
}

TEST(ArenaEdits, BadOnesAreRefusedWithTheCause) {
  const State state = two_snakes();
  EXPECT_ERROR("(1, 2) is on snake 0", place_food(state, {1, 2}));
  EXPECT_ERROR("kind of food is 1", place_food(state, {0, 0}, 1));
  EXPECT_ERROR("more than 255 times", place_hazards(state, Cells(256)));
}

TEST(ArenaChecks, EachGivesTheCauseOfARefusalAndOtherwiseNothing) {
  const State state = two_snakes();
  const auto expect = [](const std::optional<Error>& bad, const char* cause,
                         const std::optional<Error>& good) {
    EXPECT_THAT(bad.value_or(Error("")).what(), testing::HasSubstr(cause));
    EXPECT_FALSE(good) << cause;
  };
  expect(check_rules({.height = 2}), "height is 2", check_rules({.snakes = 1}));
  expect(check_start({.snakes = 1}), "unless it is solo", check_start({}));
  expect(check_arrange({}, {.turn = -1}), "the turn is -1", check_arrange({}, {}));
  expect(check_place_food(state, {1, 1}), "on snake 0", check_place_food(state, {0, 0}));
  expect(check_remove_food(state, {9, 9}), "(9, 9) is off", check_remove_food(state, {1, 1}));
  expect(check_place_hazards(state, {{9, 9}}), "the hazard", check_place_hazards(state, {{1, 1}}));
  expect(check_place_walls(state, {{1, 1}}), "a wall at", check_place_walls(state, {{0, 0}}));
  expect(check_place_body(state, 0, {{5, 2}}), "on snake 1", check_place_body(state, 0, {{1, 2}}));
  expect(check_add_snake(state, {{1, 2}}), "snake 2 is on", check_add_snake(state, {{0, 0}}));
  expect(check_remove_snake(state, 2), "no snake 2", check_remove_snake(state, 1));
  expect(check_grow(state, 2, 1), "no snake 2", check_grow(state, 1, 1));
  expect(check_set_health(state, 0, 0), "snake 0 is 0", check_set_health(state, 0, 1));
}

TEST(ArenaSearchKit, TheKeyIgnoresTheTurnButNotHealthOrFood) {
  const State first = two_snakes();
  const State later = staged({.snakes = {{first.body(0), 50}, {first.body(1)}}, .turn = 9});
  EXPECT_EQ(later.key(), first.key());
  EXPECT_EQ(place_hazards(place_hazards(first, {{0, 0}}), {}).key(), first.key());
  EXPECT_NE(set_health(first, 0, 49).key(), first.key());
  EXPECT_NE(place_food(first, {0, 0}).key(), first.key());
  EXPECT_EQ(first.moves().size(), 16U);
}

TEST(ArenaSearchKit, AHazardIsAWallToTheSnakesThatItWouldKill) {
  const Cells river{{2, 0}, {2, 1}, {2, 2}};
  const State state = staged({{{Cells(3, {1, 1}), 15}, {Cells(2, {3, 1}), 15}}, {}, river},
                             {.width = 5, .height = 3});
  EXPECT_EQ(state.safe_inputs(0), 0b1101U);
  EXPECT_EQ(set_health(state, 0, 16).safe_inputs(0), 0b1111U);
  EXPECT_EQ(place_food(state, {2, 1}).safe_inputs(0), 0b1111U);
  EXPECT_EQ(place_hazards(set_health(state, 0, 29), Cells(2, {2, 1})).safe_inputs(0), 0b1101U);
  EXPECT_THAT(territory(state).owners,
              testing::ElementsAre(0, 0, -1, 1, 1, 0, -1, -1, -1, 1, 0, 0, -1, 1, 1));
  EXPECT_THAT(territory(set_health(state, 1, 16)).owners,
              testing::ElementsAre(0, 0, 1, 1, 1, 0, -1, 1, -1, 1, 0, 0, 1, 1, 1));
}

TEST(ArenaSearchKit, NoSafeInputStarvesASnakeOrMakesItBiteItself) {
  const Scene hungry{{{Cells(3, {1, 1}), 1}}, {{{1, 0}}}};
  EXPECT_EQ(staged(hungry).safe_inputs(0), 0b0001U);
  EXPECT_EQ(staged(hungry, {.hunger = false}).safe_inputs(0), 0b1111U);
  const Scene short_one{{{{{1, 1}}}}, {{{1, 0}}}};
  EXPECT_EQ(staged(short_one).safe_inputs(0), 0b1110U);
  EXPECT_EQ(staged(short_one, {.food_kinds = {{.growth = 0}}}).safe_inputs(0), 0b1111U);
}

TEST(ArenaMap, FindsEachCellOfEveryWidthWithoutDividing) {
  for (int width = min_side; width <= max_side; ++width) {
    const detail::Map map{{.width = width, .height = max_side}};
    for (int index = 0; index < map.grid.cell_count(); ++index) {
      ASSERT_EQ(map.cell(static_cast<detail::Index>(index)), map.grid.cell(index)) << width;
    }
  }
}

TEST(ArenaMemory, AStandardStateTakesAtMost512BytesAndPlayAllocatesNothing) {
  std::vector<Rules> all{{.snail_mode = true}};
  for (const std::string_view name : ruleset_names()) all.push_back(battlesnake_rules(name));
  for (const Rules& rules : all) {
    const State first = start(rules, 1);
    EXPECT_LE(sizeof first + bench::bytes_of_copy(first), 512U) << rules;
    State state = first;
    Pcg32 rng;
    const auto play_often = [&] {
      for (int game = 0; game < 10; ++game) {
        for (state = first; !state.over();) advance(state, wander(state, rng));
      }
    };
    EXPECT_EQ(bench::allocations_of(play_often).count, 0U) << rules;
  }
}

}  // namespace
}  // namespace souiller::arena
