#include <set>

#include "support/errors.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

/// The picture, with `*` wherever the placement puts food in many tries.
Picture food_map(const Position& position, const Placement& placement) {
  Picture picture = picture_of(position);
  Generator rng{1};
  for (int i = 0; i < 500; ++i) {
    if (const std::optional<Cell> cell = placement(position, rng)) {
      picture[static_cast<std::size_t>(cell->y)][static_cast<std::size_t>(cell->x)] = '*';
    }
  }
  return picture;
}

TEST(Placements, AreChosenByName) {
  for (const std::string_view name : placement_names()) {
    EXPECT_EQ(Placement::named(name).name(), name);
  }
  EXPECT_ERROR("\"best\"; choose uniform, rejection, scan, deferred, fair or manual",
               Placement::named("best"));
}

TEST(Placements, GiveNothingOnAFullBoard) {
  for (const std::string_view name : placement_names()) {
    Generator rng;
    EXPECT_EQ(Placement::named(name)(drawn({"0#", "1x"}), rng), std::nullopt) << name;
  }
}

// clang-format off

TEST(Placements, NeverPutFoodOnTheBodyAWallOrADropping) {
  for (const char* name : {"uniform", "rejection", "scan", "deferred"}) {
    EXPECT_EQ(food_map(drawn({".10#",
                              "x2..",
                              "..#."}), Placement::named(name)), (Picture{"*10#",
                                                                          "x2**",
                                                                          "**#*"})) << name;
  }
}

TEST(Fair, AvoidsDeadEndsAndSealedCells) {
  EXPECT_EQ(food_map(drawn({"0..x..",
                            "...#..",
                            "#.####"}), Fair{}), (Picture{"0**x..",
                                                          "***#..",
                                                          "#.####"}));
}

TEST(Fair, SeesThroughTheBody) {
  EXPECT_EQ(food_map(drawn({".2..",
                            ".10."}), Fair{}), (Picture{"*2**",
                                                        "*10*"}));
}

TEST(Fair, StaysWithinTheTimer) {
  EXPECT_EQ(food_map(drawn({"0#...",
                            "....."}, {.time_limit = 4}), Fair{}), (Picture{"0#*..",
                                                                            "****."}));
}

TEST(Fair, FollowsWrapping) {
  EXPECT_EQ(food_map(drawn({"0#..",
                            "####",
                            "####"}, {.wrap = true}), Fair{}), (Picture{"0#.*",
                                                                        "####",
                                                                        "####"}));
}

TEST(Fair, CountsANeighbourOnceThoughTwoWaysLeadToIt) {
  EXPECT_EQ(food_map(drawn({"0.",
                            ".#",
                            ".#",
                            "##"}, {.wrap = true}), Fair{}), (Picture{"0.",
                                                                      "*#",
                                                                      ".#",
                                                                      "##"}));
}

TEST(Fair, FallsBackToCellsWithAPathAndThenToAny) {
  EXPECT_EQ(food_map(drawn({"0.#..",
                            "###.."}), Fair{}), (Picture{"0*#..",
                                                         "###.."}));
  EXPECT_EQ(food_map(drawn({"01#..",
                            "###.."}), Fair{}), (Picture{"01#**",
                                                         "###**"}));
}

// clang-format on

}  // namespace
}  // namespace souiller::snake
