#include <set>
#include <utility>

#include "support/errors.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

using Entrances = std::set<std::pair<Cell, Input>>;

Entrances entrances(const Rules& rules) {
  Entrances seen;
  for (std::uint64_t seed = 0; seed < 64; ++seed) {
    const State state = start(rules, seed);
    seen.emplace(state.head(), state.heading());
  }
  return seen;
}

TEST(Start, ThePlacementIsUniformButFairWhereWallsSealCellsOff) {
  const Rules sealed{.width = 7, .height = 2, .walls = {{1, 0}, {1, 1}}};
  Rules wrapping = sealed;
  wrapping.wrap = true;
  for (const auto& [rules, expected] :
       {std::pair{sealed, Placement{Fair{}}}, std::pair{wrapping, Placement{Uniform{}}},
        std::pair{souiller_rules(), Placement{Uniform{}}}}) {
    const State state = start(rules, 1, expected);
    EXPECT_EQ(default_placement(rules), expected);
    EXPECT_EQ(start(rules, 1), state);
    EXPECT_EQ(start(rules, Xoshiro256StarStar{1}).placement(), expected);
    EXPECT_EQ(resume(state.position(), 1).placement(), expected);
  }
  const State walled = place_walls(start(classic_rules(7, 2), 1), sealed.walls);
  EXPECT_EQ(resume(walled.position(), 1).placement(), Placement{Fair{}});
  EXPECT_EQ(resume(start(sealed, 1, Uniform{}), 2).placement(), Placement{Uniform{}});
}

TEST(Start, TheClassicSnakeHeadsRightFromTheCentre) {
  EXPECT_EQ(entrances(classic_rules(7, 4)), (Entrances{{{3, 2}, Input::right}}));
}

TEST(Start, SouillerHeadsClockwiseFromAnyCorner) {
  EXPECT_EQ(entrances(souiller_rules()), (Entrances{{{0, 0}, Input::right},
                                                    {{38, 0}, Input::down},
                                                    {{38, 18}, Input::left},
                                                    {{0, 18}, Input::up}}));
}

TEST(Start, ACornerWithAWallIsPassedOver) {
  EXPECT_EQ(entrances({.walls = {{0, 0}, {19, 0}, {0, 19}}, .start = Start::corner}),
            (Entrances{{{19, 19}, Input::left}}));
}

TEST(Start, ARandomStartIsAnyFreeCellAndFacesAnOpenWay) {
  EXPECT_EQ(entrances({.width = 2, .height = 2, .walls = {{0, 0}}, .start = Start::random}),
            (Entrances{{{1, 0}, Input::down}, {{0, 1}, Input::right}, {{1, 1}, Input::up}}));
}

TEST(Start, AGivenStartHeadsRightUnlessThatIsBlocked) {
  EXPECT_EQ(start({.start = Cell{3, 4}}, 0).heading(), Input::right);
  EXPECT_EQ(start({.walls = {{4, 4}}, .start = Cell{3, 4}}, 0).heading(), Input::up);
}

TEST(Start, PlacesTheFirstFoodAndFillsTheTimer) {
  const State state = start(souiller_rules(3), 1);
  EXPECT_TRUE(state.food());
  EXPECT_EQ(state.time_left(), 52);
  EXPECT_EQ(state.tick(), 0);
  EXPECT_EQ(start(souiller_rules(3, false), 1).time_left(), 0);
}

TEST(Start, ABlockedStartIsAnErrorOfStartNotOfTheRules) {
  const Rules rules{.walls = {{10, 10}}};
  EXPECT_FALSE(check_rules(rules));
  EXPECT_STREQ(check_start(rules).value().what(), "the start is blocked: (10, 10) is a wall");
  EXPECT_FALSE(check_start(Rules{}));
  EXPECT_ERROR("the start is blocked: (10, 10) is a wall", start(rules, 0));

  Rules solid{.width = 2, .height = 2, .walls = {{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
  solid.start = Start::corner;
  EXPECT_ERROR("all four corners are walls", start(solid, 0));
  solid.start = Start::random;
  EXPECT_ERROR("every cell is a wall", start(solid, 0));
}

TEST(Resume, KeepsFoodThatIsThereAndPlacesFoodThatIsNot) {
  EXPECT_EQ(resume(drawn({"0..", "..*"}), 5).food(), (Cell{2, 1}));
  EXPECT_EQ(resume(drawn({"0#x", "#.#"}), 5).food(), (Cell{1, 1}));
}

TEST(Resume, WinsAFullBoard) { EXPECT_EQ(resume(drawn({"01", "x#"}), 0).status(), Status::won); }

TEST(Resume, KeepsAStatesPlacementAndKindOfGeneratorButNotItsFuture) {
  const State state = start(souiller_rules(), Xoshiro256StarStar{1}, Fair{});
  EXPECT_EQ(resume(state, 2), State(state.position(), Xoshiro256StarStar{2}, Fair{}));
  EXPECT_EQ(resume(state, Pcg32{2}), State(state.position(), Pcg32{2}, Fair{}));
}

TEST(Resume, LeavesAFinishedGameFinished) {
  const State dead = after(staged({".0", ".."}), ">");
  EXPECT_EQ(resume(dead.position(), 1).position(), dead.position());
}

}  // namespace
}  // namespace souiller::snake
