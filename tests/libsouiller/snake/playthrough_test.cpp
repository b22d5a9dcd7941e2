// One whole game, meal by meal. A seed and inputs give the same game in every release and on every
// platform, so the checksums here never change.
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

// clang-format off

TEST(Playthrough, ASmallGameOfSouiller) {
  const Rules rules{.width = 8, .height = 5, .walls = {{4, 2}}, .start = Start::corner,
                    .meals_per_dropping = 1, .time_limit = 12};
  State state = start(rules, 42);
  EXPECT_EQ(picture_of(state), (Picture{"........",
                                        "........",
                                        "..*.#...",
                                        "........",
                                        ".......0"}));

  state = after(state, "^^<<^<<v<");  // It grows, and goes round the wall to its first meal.
  EXPECT_EQ(picture_of(state), (Picture{"........",
                                        "...23...",
                                        "..01#...",
                                        "......*.",
                                        "........"}));

  state = after(state, "v>>>>");  // That meal leaves a dropping where the tail was.
  EXPECT_EQ(picture_of(state), (Picture{"........",
                                        "....x...",
                                        ".*..#...",
                                        "..43210.",
                                        "........"}));

  state = after(state, "^<^^<<vv<<" "vv<" "^^^>>v>vv<" "<^^>>v>>>>");  // Four more meals.
  EXPECT_EQ(picture_of(state), (Picture{"....x...",
                                        "x..xx...",
                                        "*765#...",
                                        ".8x43210",
                                        "........"}));

  state = after(state, "^<<^^>v>^.");  // It coils into a corner, with no way out.
  EXPECT_EQ(state.status(), Status::hit_wall);
  EXPECT_EQ(state.score(), 6);
  EXPECT_EQ(state.checksum(), 0x1c0190bf63349432U);
}

// clang-format on

TEST(Playthrough, EveryBuiltInPlugInKeepsItsGames) {
  std::map<std::string, std::uint64_t> checksums;
  for (const std::string_view generator : Generator::names()) {
    for (const std::string_view placement : placement_names()) {
      Checksum games;
      Pcg32 player{1};
      for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Rules rules{.width = 9,
                          .height = 7,
                          .wrap = seed % 2 == 0,
                          .start = Start::random,
                          .meals_per_dropping = 1,
                          .time_limit = seed < 5 ? 0 : 8};
        State state = start(rules, Generator::named(generator, seed), Placement::named(placement));
        while (state.status() == Status::playing && state.tick() < 500) {
          advance(state, wander(state, player));
        }
        games.add(state.checksum());
      }
      checksums[std::string(generator) + ' ' + std::string(placement)] = games.value();
    }
  }
  const std::map<std::string, std::uint64_t> pinned{
      {"pcg32 deferred", 0xcf008eda1ef507a4},
      {"pcg32 fair", 0x7aafd130da6ca3c3},
      {"pcg32 manual", 0xac3c536682087224},
      {"pcg32 rejection", 0xe43413f543bbc326},
      {"pcg32 scan", 0x24b5bb3395d54179},
      {"pcg32 uniform", 0xd62d465ab9ed7ce1},
      {"xoshiro256** deferred", 0x09f811772e4d3966},
      {"xoshiro256** fair", 0x5e15ac1029f155fa},
      {"xoshiro256** manual", 0xf1213407f5555498},
      {"xoshiro256** rejection", 0xf73cd40dc5d379ec},
      {"xoshiro256** scan", 0xc4039bae6d9e7f35},
      {"xoshiro256** uniform", 0xb22054f15ec2698c},
  };
  EXPECT_EQ(checksums, pinned);
}

}  // namespace
}  // namespace souiller::snake
