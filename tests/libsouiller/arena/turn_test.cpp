// Battlesnake's turn, rule by rule and quirk by quirk.
#include "souiller/arena/formats/save.hpp"
#include "support/arena_boards.hpp"

namespace souiller::arena {
namespace {

using enum Status;

const SnakeSetup bystander{{{6, 5}, {6, 6}}};

TEST(Turn, MovesEverySnakeAtOnceAndCostsOneHealth) {
  const State state = after(staged({{{{{1, 1}, {1, 2}, {1, 3}}, 50}, bystander}}), ">^");
  EXPECT_EQ(state.body(0), (Cells{{2, 1}, {1, 1}, {1, 2}}));
  EXPECT_EQ(state.body(1), (Cells{{6, 4}, {6, 5}}));
  EXPECT_EQ(state.snake(0).health, 49);
  EXPECT_EQ(state.turn(), 1);
}

TEST(Turn, NoneGoesStraightOnAcrossAnEdgeTooOrElseUp) {
  const Scene scene{{{{{6, 1}, {0, 1}}}, {{{3, 3}, {3, 3}, {3, 3}}}}};
  const State state = after(staged(scene, {.width = 7, .height = 7, .wrap = true}), "..");
  EXPECT_EQ(state.snake(0).head, (Cell{5, 1}));
  EXPECT_EQ(state.snake(1).head, (Cell{3, 2}));
}

TEST(Turn, TurningBackKillsFromLengthThree) {
  const State state = after(staged({{{{{1, 1}, {1, 2}, {1, 3}}}, bystander}}), "vv");
  EXPECT_EQ(state.snake(0).status, hit_self);
  EXPECT_EQ(state.snake(0).eliminated_by, 0);
  EXPECT_EQ(state.snake(0).eliminated_on_turn, 1);
  EXPECT_EQ(state.winner(), 1);
  EXPECT_EQ(after(state, "^^"), state);
}

TEST(Turn, ATailCanBeEnteredOnTheTurnOfAMealButNotOnTheNext) {
  const State first = staged({{{{{3, 1}, {2, 1}, {1, 1}}}, {{{1, 2}, {1, 3}}}}, {{{4, 1}}}});
  const State fed = after(first, ">^");
  EXPECT_EQ(fed.body(0), (Cells{{4, 1}, {3, 1}, {2, 1}, {2, 1}}));
  EXPECT_EQ(fed.snake(0).events, (Events{.ate = 0}));
  EXPECT_EQ(first.safe_inputs(1), 0b1111U);
  EXPECT_EQ(fed.safe_inputs(1), 0b1101U);
  EXPECT_EQ(after(fed, ">>").snake(1).status, hit_snake);
}

TEST(Turn, FoodSavesAStarvingSnakeAndFeedsAsOftenAsItIsListed) {
  const State first = staged({{{{{1, 1}, {1, 2}}, 1}, bystander}, {{{2, 1}}, {{2, 1}}}});
  EXPECT_EQ(after(first, "<^").snake(0).status, out_of_health);
  const Snake fed = after(first, ">^").snake(0);
  EXPECT_EQ(fed.health, 100);
  EXPECT_EQ(fed.length, 4);
}

TEST(Turn, HazardsStackAndFoodCancelsThem) {
  const State first = staged({{{{{1, 1}, {1, 2}}, 50}, bystander},
                              {{{0, 1}}},
                              {{2, 1}, {2, 1}, {0, 1}, {1, 0}, {1, 0}, {1, 0}, {1, 0}}});
  EXPECT_EQ(after(first, ">^").snake(0).health, 21);
  EXPECT_EQ(after(first, "<^").snake(0).health, 100);
  EXPECT_EQ(after(first, "^^").snake(0).status, hazard);
  EXPECT_EQ(after(first, "^^").snake(0).events, (Events{.hurt = true, .eliminated = true}));
}

TEST(Turn, AStarvedSnakeDiesOfAHarmlessHazardAndIsSavedByAHealingOne) {
  const Scene scene{{{{{1, 1}, {1, 2}}, 1}, bystander}, {}, {{1, 0}}};
  EXPECT_EQ(after(staged(scene, {.hazard_damage = 0}), "..").snake(0).status, hazard);
  EXPECT_EQ(after(staged(scene, {.hazard_damage = -7}), "..").snake(0).health, 7);
}

TEST(Turn, ASnakeThatLeavesTheBoardObstructsNobodyButOtherVictimsStillKill) {
  const State first = staged({{{{{1, 0}, {1, 1}, {1, 2}}}, {{{2, 1}, {3, 1}}}}});
  EXPECT_EQ(after(first, "^<").snake(0).status, hit_wall);
  EXPECT_EQ(after(first, "^<").winner(), 1);
  const State draw = after(first, "v<");
  EXPECT_EQ(draw.snake(1).eliminated_by, 0);
  EXPECT_TRUE(draw.over());
  EXPECT_EQ(draw.winner(), std::nullopt);
}

TEST(Turn, TheLongestWinsAHeadOnAndTheEarliestOfEqualsIsTheCulprit) {
  Scene scene{{{{{2, 3}, {1, 3}}}, {{{4, 3}, {5, 3}, {6, 3}}}, {{{3, 2}, {3, 1}, {3, 0}}}}};
  const State tied = after(staged(scene), "...");
  EXPECT_EQ(tied.alive_count(), 0);
  EXPECT_EQ(tied.snake(0).status, head_on);
  EXPECT_EQ(tied.snake(0).eliminated_by, 1);
  EXPECT_EQ(after(grow(staged(scene), 2, 1), "...").winner(), 2);
}

TEST(Turn, TwoHeadsThatSwapCellsBothHitASnake) {
  const State state = after(staged({{{{{2, 3}, {1, 3}}}, {{{3, 3}, {4, 3}, {5, 3}}}}}), "..");
  EXPECT_EQ(state.snake(0).status, hit_snake);
  EXPECT_EQ(state.snake(1).status, hit_snake);
}

TEST(Turn, AConstrictorGrowsFromItsSecondMoveAndNeverStarves) {
  State state = after(start(battlesnake_rules("constrictor", 2), 1), "..");
  EXPECT_EQ(state.snake(0).length, 3);
  state = after(state, "<<");
  EXPECT_EQ(state.snake(0).length, 4);
  EXPECT_EQ(state.snake(0).health, 100);
}

TEST(Turn, AnInvalidInputIsRefusedAndChangesNothing) {
  State state = start({}, 1);
  EXPECT_ERROR("the input is 9", advance(state, {Input::up, static_cast<Input>(9)}));
  EXPECT_EQ(state, start({}, 1));
  EXPECT_ERROR("no snake 4 among 4", state.safe_inputs(4));
}

TEST(ExtraRules, AHeadGoesOnFromTheOtherPortalAndTheBodyFollows) {
  const Rules rules{.solo = true, .portals = {{{2, 1}, {5, 5}}}};
  const State state = after(staged({{{{{1, 1}, {0, 1}, {0, 2}}}}}, rules), ">");
  EXPECT_EQ(state.body(0), (Cells{{6, 5}, {1, 1}, {0, 1}}));
  EXPECT_TRUE(state.snake(0).events.teleported);
  EXPECT_EQ(after(state, "..").body(0), (Cells{{8, 5}, {7, 5}, {6, 5}}));
}

TEST(ExtraRules, WhereAPortalGivesTwoWaysToACellTheSnakeKeepsItsOwn) {
  const Rules rules{.solo = true, .portals = {{{3, 4}, {1, 3}}}, .ignore_turning_back = true};
  const State state = after(staged({{{{{2, 4}, {1, 4}, {0, 4}}}}}, rules), ">");
  EXPECT_EQ(state.snake(0).head, (Cell{2, 3}));
  EXPECT_EQ(state_from_text(to_text(state)), state);
  for (const char* input : {".", "<", "v"}) {
    EXPECT_EQ(after(state, input).snake(0).head, (Cell{3, 3})) << input;
  }
}

TEST(ExtraRules, ATailLeavesADroppingWhichKills) {
  const Rules rules{.solo = true, .meals_per_dropping = 1};
  const State state = after(staged({{{{{1, 1}, {0, 1}}}}, {{{2, 1}}}}, rules), ">v<");
  EXPECT_EQ(state.droppings(), (Cells{{1, 1}}));
  EXPECT_TRUE(state.snake(0).events.dropped);
  EXPECT_EQ(after(state, "^").snake(0).status, hit_dropping);
}

TEST(ExtraRules, FoodMayShrinkASnakeDownToTwoCells) {
  const Rules rules{.solo = true, .food_kinds = {{}, {.growth = -9, .points = 5}}};
  const State first = staged({{{{{3, 1}, {2, 1}, {1, 1}, {0, 1}}}}, {{{4, 1}, 1}}}, rules);
  EXPECT_EQ(after(first, ">").body(0), (Cells{{4, 1}, {3, 1}}));
  EXPECT_EQ(after(first, ">").snake(0).points, 5);
}

TEST(SafeInputs, CountTheCellOfASnakeOfLengthOneButNotWhereADeadTailWas) {
  const State first = staged({{{{{0, 0}, {1, 0}}}, {{{1, 2}, {1, 3}, {1, 4}}}, {{{2, 2}}}}});
  EXPECT_EQ(first.safe_inputs(1), 0b1011U);
  const State later = place_body(after(first, "^^>"), 2, {{0, 0}, {0, 1}, {0, 2}});
  EXPECT_EQ(later.safe_inputs(0), 0U);
  EXPECT_EQ(place_body(later, 1, {{1, 0}, {2, 0}, {3, 0}}).safe_inputs(1), 0b0100U);
}

TEST(SnailMode, ATailLeavesItsSnakesLengthInHazardsWhichFadeByOne) {
  const Rules rules{.width = 7, .height = 7, .solo = true, .snail_mode = true};
  const State state = after(staged({{{{{1, 3}, {1, 4}, {1, 5}}}}, {{{1, 2}}}}, rules), "^");
  EXPECT_EQ(state.hazards(), Cells(3, {1, 5}));
  EXPECT_EQ(after(state, "^").hazards(), Cells(2, {1, 5}));  // It has eaten, so its tail stays.
  EXPECT_EQ(after(state, "^ >").hazards(), (Cells{{1, 4}, {1, 4}, {1, 4}, {1, 4}, {1, 5}}));
  EXPECT_EQ(after(grow(state, 0, 300), "^ > > >").hazards(), Cells{});
}

TEST(SnailMode, TheLastMoveLeavesATrailButNoneLiesUnderAHead) {
  const Rules rules{.width = 7, .height = 7, .snail_mode = true};
  const State state = after(
      staged({{{{{0, 0}, {0, 1}}}, {{{3, 3}, {3, 4}, {4, 4}, {4, 3}}}, {{{6, 6}}}}}, rules), "^>^");
  ASSERT_EQ(state.snake(0).status, Status::hit_wall);
  EXPECT_EQ(state.hazards(), Cells(2, {0, 1}));
}

TEST(SnailMode, AStackStopsAtItsLimit) {
  const Scene scene{.snakes = {{{{1, 1}, {1, 2}, {1, 3}}}}, .hazards = Cells(255, {1, 3})};
  EXPECT_EQ(after(staged(scene, {.solo = true, .snail_mode = true}), "^").hazards(), scene.hazards);
}

}  // namespace
}  // namespace souiller::arena
