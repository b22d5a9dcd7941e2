#include "souiller/arena/pilots/pilot.hpp"

#include "souiller/detail/streams.hpp"
#include "support/arena_boards.hpp"

namespace souiller::arena {
namespace {

TEST(ArenaPilots, EachTakesASafeMoveWheneverThereIsOne) {
  for (const std::string_view name : pilot_names()) {
    const Pilot pilot = pilot_named(name, 2);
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

TEST(ArenaPilots, NoneEntersAHazardThatKills) {
  const State state =
      staged({{{{{3, 3}, {3, 4}, {3, 5}}, 15}, {{{0, 6}, {1, 6}}}}, {{{3, 1}}}, {{3, 2}, {4, 3}}});
  for (const std::string_view name : pilot_names()) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      EXPECT_EQ(pilot_named(name, seed)(state, 0), Input::left) << name;
    }
  }
}

TEST(ArenaPilots, TerritoryAloneNeitherStarvesOnALargeBoardNorOutgrowsASmallOne) {
  for (const Rules& rules : {Rules{.width = 39, .height = 19, .snakes = 1, .solo = true},
                             battlesnake_rules("solo", 1)}) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      const Snake last = play(start(rules, seed), {pilot_named("territory")}, 300).snake(0);
      EXPECT_TRUE(last.alive() && last.length < 30) << rules << ' ' << seed << ' ' << last.length;
    }
  }
}

TEST(ArenaPilots, DrawFromAStreamOfTheirOwn) {
  const State state = staged({{{Cells(3, {3, 3})}, {Cells(3, {0, 0})}}});
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    Checksum seen;
    seen.add(seed);
    seen.add(state.turn());
    seen.add(state.snake(0).head);
    Pcg32 rng = generator_for(souiller::detail::Stream::arena_pilot, seen.value());
    std::array order = directions;
    shuffle(order, rng);
    EXPECT_EQ(pilot_named("random", seed)(state, 0), order[0]) << seed;
  }
}

TEST(ArenaPilots, BadArgumentsAreRefused) {
  EXPECT_ERROR("territory", pilot_named("survivor"));
  EXPECT_ERROR("1 pilots for 4 snakes", play(start({}, 1), {pilot_named("random")}));
}

}  // namespace
}  // namespace souiller::arena
