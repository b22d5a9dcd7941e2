#include "souiller/arena/pilot.hpp"

#include "support/arena_boards.hpp"

namespace souiller::arena {
namespace {

TEST(ArenaPilots, EachTakesASafeMoveWheneverThereIsOne) {
  for (const std::string_view name : pilot_names()) {
    const Pilot pilot = pilot_named(name, 1);
    const auto checked = [&](const Position& position, int snake) {
      const Input way = pilot(position, snake);
      const unsigned safe = position.safe_inputs(snake);
      EXPECT_TRUE(safe == 0 || (safe >> static_cast<unsigned>(way) & 1U) != 0) << name;
      return way;
    };
    EXPECT_GT(play(start(every_extra_rule(), 1), {checked, checked, checked}, 25).turn(), 5);
  }
}

TEST(ArenaPilots, GreedyGoesForTheNearestFood) {
  const State state = staged({{{{{3, 3}, {3, 4}}}, {{{0, 0}}}}, {{{1, 3}}, {{6, 3}}}});
  EXPECT_EQ(pilot_named("greedy")(state, 0), Input::left);
}

TEST(ArenaPilots, SearchShunsALostHeadOnEvenWithNoTimeAndPlaysOnAlone) {
  const State state = staged({{{{{0, 2}, {0, 3}, {0, 4}}}, {{{0, 0}, {1, 0}, {2, 0}, {3, 0}}}}});
  EXPECT_EQ(search(state, 0, [] { return false; }), Input::right);
  const State alone = staged({{{{{0, 0}, {0, 1}, {0, 2}}}}});
  EXPECT_EQ(search(alone, 0, [] { return false; }), Input::right);
}

TEST(ArenaPilots, BadArgumentsAreRefused) {
  EXPECT_ERROR("territory", pilot_named("survivor"));
  EXPECT_ERROR("1 pilots for 4 snakes", play(start({}, 1), {pilot_named("random")}));
}

}  // namespace
}  // namespace souiller::arena
