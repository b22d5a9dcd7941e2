#include "souiller/snake/placement/detail/quality.hpp"

#include <array>
#include <vector>

#include <gtest/gtest.h>

#include "souiller/snake/placement/crowded.hpp"
#include "souiller/snake/placement/placement.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

using Counts = std::array<double, 4>;

Counts counts_of(const Position& position, Cell food) {
  const detail::Quality quality = detail::quality_of(position, std::array{food});
  return {1.0 * quality.sealed_off, 1.0 * quality.too_far, 1.0 * quality.dead_end, quality.moves};
}

// >.#...
// o.#.#x
// o...#.
TEST(Quality, EachFoodHasItsFirstFaultAndItsShortestPath) {
  const Rules rules{
      .width = 6, .height = 3, .walls = {{2, 0}, {2, 1}, {4, 1}, {4, 2}}, .time_limit = 8};
  const Position position = arrange(rules, {{0, 0}, {0, 1}, {0, 2}}, {{5, 1}});
  EXPECT_EQ(counts_of(position, {1, 2}), (Counts{0, 0, 0, 3}));
  EXPECT_EQ(counts_of(position, {4, 0}), (Counts{0, 0, 0, 8}));
  EXPECT_EQ(counts_of(position, {5, 0}), (Counts{0, 1, 0, 9}));
  EXPECT_EQ(counts_of(position, {5, 2}), (Counts{1, 0, 0, 0}));

  Rules untimed = rules;
  untimed.time_limit = 0;
  EXPECT_EQ(counts_of(arrange(untimed, {{0, 0}}, {{5, 1}}), {5, 0}), (Counts{0, 0, 1, 9}));
}

TEST(Quality, APathWrapsIfTheBoardDoes) {
  const Rules rules{.wrap = true};
  EXPECT_EQ(counts_of(arrange(rules, {{0, 0}}), {19, 18}), (Counts{0, 0, 0, 3}));
  EXPECT_EQ(counts_of(arrange(rules, {{0, 0}}, {{5, 5}}), {19, 18}), (Counts{0, 0, 0, 3}));
}

// The two are worked out in different ways: by a search over cells, and over words of bits.
TEST(Quality, FoodIsGoodExactlyWhereFairPutsItFirst) {
  Pcg32 rng;
  int mixed_boards = 0;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    const Rules rules{.width = 2 + uniform_below(rng, 7),
                      .height = 2 + uniform_below(rng, 7),
                      .wrap = seed % 2 == 0,
                      .time_limit = uniform_below(rng, 8)};
    const Position position = crowded(rules, rules.width * rules.height * 2 / 3, {}, seed);
    std::vector<Cell> good;
    for (int n = 0; n < position.free_count(); ++n) {
      const Counts counts = counts_of(position, position.nth_free(n));
      if (counts[0] + counts[1] + counts[2] == 0) good.push_back(position.nth_free(n));
    }
    if (good.empty()) continue;
    mixed_boards += static_cast<int>(std::ssize(good) < position.free_count());
    const detail::FairCells fair{position};
    ASSERT_EQ(fair.size(), std::ssize(good)) << position;
    for (int n = 0; const Cell cell : good) ASSERT_EQ(fair.nth(n++), cell) << position;
  }
  EXPECT_GT(mixed_boards, 1000);
}

}  // namespace
}  // namespace souiller::snake
