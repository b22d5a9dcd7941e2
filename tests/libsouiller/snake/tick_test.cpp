// The nine steps of the tick, numbered as in docs/reference/rules.md.
#include "support/errors.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

// clang-format off

TEST(Step1, AFinishedGameStaysExactlyAsItIs) {
  const State dead = after(staged({".10",
                                   "..."}), ">");
  ASSERT_EQ(dead.status(), Status::hit_wall);
  EXPECT_EQ(after(dead, "v<^>."), dead);
}

TEST(Step2, TheTickCountRisesAndTheInputBecomesTheHeading) {
  const State state = after(staged({"10.",
                                    "..."}), "v");
  EXPECT_EQ(state.tick(), 1);
  EXPECT_EQ(state.heading(), Input::down);
}

TEST(Step2, NoInputAndTurningBackGoStraightOn) {
  const State state = staged({"10.",
                              "..."});
  EXPECT_EQ(after(state, "."), after(state, ">"));
  EXPECT_EQ(after(state, "<"), after(state, ">"));
}

TEST(Step2, EvenASingleCellCannotTurnBack) {
  EXPECT_EQ(after(staged({".0.",
                          "..."}), "<").head(), (Cell{2, 0}));
}

TEST(Step2, ANumberThatIsNoInputIsRefusedBeforeAnythingMoves) {
  State state = start(classic_rules(), 1);
  EXPECT_ERROR("the input is 5", advance(state, static_cast<Input>(5)));
  EXPECT_EQ(state, start(classic_rules(), 1));
}

TEST(Step3, EveryEdgeIsAWall) {
  const State state = staged({"...",
                              ".0.",
                              "..."});
  for (const char* inputs : {"^^", ">>", "vv", "^<<"}) {
    EXPECT_EQ(after(state, inputs).status(), Status::hit_wall) << inputs;
  }
}

TEST(Step3, EveryEdgeWrapsIfTheRulesSaySo) {
  const State state = staged({"...",
                              ".0.",
                              "..."}, {.wrap = true});
  EXPECT_EQ(after(state, "^^").head(), (Cell{1, 2}));
  EXPECT_EQ(after(state, ">>").head(), (Cell{0, 1}));
  EXPECT_EQ(after(state, "vv").head(), (Cell{1, 0}));
  EXPECT_EQ(after(state, "^<<").head(), (Cell{2, 0}));
}

TEST(Step4, TheTailStaysForAMeal) {
  EXPECT_EQ(picture_of(after(staged({"10*.",
                                     "...."}), ">")), (Picture{"210.",
                                                               "...."}));
}

TEST(Step4, TheTailLeavesAnOwedDroppingWhenItNextMoves) {
  const State fed = after(staged({"10*..",
                                  "....."}, {.meals_per_dropping = 1}), ">");
  EXPECT_EQ(fed.droppings_owed(), 1);
  EXPECT_EQ(after(fed, ">").events(), (Events{.dropped = true}));
  EXPECT_EQ(after(fed, ">").droppings_owed(), 0);
  EXPECT_EQ(picture_of(after(fed, ">>")), (Picture{"x.210",
                                                   "....."}));
}

TEST(Step5, EachObstacleEndsTheGameWithItsOwnCauseOnThatVeryTick) {
  const State state = staged({"..#.",
                              ".10x",
                              ".234"});
  EXPECT_EQ(after(state, "^").status(), Status::hit_wall);
  EXPECT_EQ(after(state, ">").status(), Status::hit_dropping);
  EXPECT_EQ(after(state, "v").status(), Status::hit_self);
  EXPECT_EQ(after(state, "v").tick(), 1);
  EXPECT_EQ(after(state, "v").events(), (Events{.ended = true}));
}

TEST(Step5, NothingMovesInACrash) {
  const State fed = after(staged({"10*",
                                  "..."}, {.meals_per_dropping = 1, .time_limit = 9}), ">");
  const State state = place_food(fed, Cell{0, 1});
  const State dead = after(state, "^");
  EXPECT_EQ(picture_of(dead), picture_of(state));
  EXPECT_EQ(dead.heading(), Input::up);
  EXPECT_EQ(dead.droppings_owed(), 1);
  EXPECT_EQ(dead.time_left(), 9);
}

TEST(Step5, TheHeadMayFollowTheTail) {
  const State state = after(staged({"10.",
                                    "23."}), "v<^>v");
  EXPECT_EQ(state.status(), Status::playing);
  EXPECT_EQ(picture_of(state), (Picture{"21.",
                                        "30."}));
}

TEST(Step5, ButNotATailThatStays) {
  const State state = start({.width = 6, .height = 6, .start_length = 5}, 0, Manual{});
  EXPECT_EQ(after(state, ">v<^").status(), Status::hit_self);
}

TEST(Step5, NorATailThatDrops) {
  const State state = staged({"21.",
                              "*0."}, {.meals_per_dropping = 1});
  EXPECT_EQ(after(state, "<^").status(), Status::hit_dropping);
}

TEST(Step6, TheSnakeReachesItsStartLengthByPayingOwedGrowth) {
  const State state = start(classic_rules(), 0, Manual{});
  EXPECT_EQ(state.length(), 1);
  EXPECT_EQ(after(state, ">").growth_owed(), 1);
  EXPECT_EQ(after(state, ">>").length(), 3);
  EXPECT_EQ(after(state, ">>>").length(), 3);
}

TEST(Step6, AMealPaysNoOwedGrowth) {
  const State state = place_food(start(classic_rules(), 0, Manual{}), Cell{11, 10});
  EXPECT_EQ(after(state, ">").growth_owed(), 2);
  EXPECT_EQ(after(state, ">>>>").length(), 4);
}

TEST(Step7, AMealScoresAndFillsTheTimer) {
  const State state = after(staged({"0.*",
                                    "..."}, {.points_per_meal = 10, .time_limit = 5}), ">>");
  EXPECT_EQ(state.score(), 10);
  EXPECT_EQ(state.time_left(), 5);
  EXPECT_EQ(state.food(), std::nullopt);
  EXPECT_EQ(state.events(), (Events{.ate = true}));
}

TEST(Step7, MealsOnConsecutiveTicksAllCount) {
  State state = staged({"0......",
                        "......."}, {.meals_per_dropping = 2});
  for (int x = 1; x <= 4; ++x) state = after(place_food(state, Cell{x, 0}), ">");
  EXPECT_EQ(state.droppings_owed(), 2);
  EXPECT_EQ(picture_of(after(state, ">>")), (Picture{"xx43210",
                                                     "......."}));
}

TEST(Step7, TheScoreHas64Bits) {
  State state = staged({"0..",
                        "..."}, {.points_per_meal = 2'000'000'000});
  for (int x = 1; x <= 2; ++x) state = after(place_food(state, Cell{x, 0}), ">");
  EXPECT_EQ(state.score(), 4'000'000'000);
}

TEST(Step8, TheSnakeStarvesWhenTheTimerReachesZero) {
  const State state = staged({"0..*",
                              "...."}, {.time_limit = 2});
  EXPECT_EQ(after(state, ">").time_left(), 1);
  EXPECT_EQ(after(state, ">>").status(), Status::starved);
  EXPECT_EQ(after(state, ">>").head(), (Cell{2, 0}));
}

TEST(Step8, AMealOnTheLastTickSavesIt) {
  EXPECT_EQ(after(staged({"0..*",
                          "...."}, {.time_limit = 3}), ">>>").status(), Status::playing);
}

TEST(Step8, TheTimerWaitsWhileThereIsNoFood) {
  EXPECT_EQ(after(staged({"0...",
                          "...."}, {.time_limit = 2}), ">>>").time_left(), 2);
}

TEST(Step9, AFullBoardIsWonAndDoesNotHang) {
  for (const std::string_view name : placement_names()) {
    const State state = after(resume(drawn({"0*",
                                            "12"}), 0, Placement::named(name)), ">");
    EXPECT_EQ(state.status(), Status::won) << name;
    EXPECT_EQ(state.events(), (Events{.ate = true, .ended = true}));
  }
}

TEST(Step9, FoodIsPlacedAfterTheMoveNotBefore) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const State state = after(resume(drawn({"10*",
                                            "##."}), seed), ">");
    EXPECT_EQ(state.food(), (Cell{2, 1}));
  }
}

// clang-format on

}  // namespace
}  // namespace souiller::snake
