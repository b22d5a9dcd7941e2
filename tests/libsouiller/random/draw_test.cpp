#include "souiller/random/draw.hpp"

#include <array>
#include <map>
#include <random>
#include <vector>

#include <gmock/gmock.h>

#include "souiller/random/pcg32.hpp"
#include "support/errors.hpp"

namespace souiller {
namespace {

/// Gives the listed outputs, round and round.
template <std::uint64_t Min, std::uint64_t Max>
struct Scripted {
  std::vector<std::uint64_t> outputs;
  std::size_t used = 0;

  std::uint64_t operator()() { return outputs[used++ % outputs.size()]; }
  static constexpr std::uint64_t min() { return Min; }
  static constexpr std::uint64_t max() { return Max; }
};

TEST(UniformBelow, ScalesThirtyTwoBitsToTheBound) {
  Pcg32 rng{42};
  EXPECT_EQ(uniform_below(rng, 1000), 630);  // 0xa15c02b7 / 2^32 is 0.6303.
  EXPECT_EQ(uniform_below(rng, std::uint64_t{1000}), 481U);
}

TEST(UniformBelow, DrawsAgainRatherThanFavourAValue) {
  Scripted<0, UINT32_MAX> rng{{0, UINT32_MAX}};  // 2^32 mod 3 is 1, so one output must go.
  EXPECT_EQ(uniform_below(rng, 3), 2);
  EXPECT_EQ(rng.used, 2U);
}

TEST(UniformBelow, TakesTheHighHalfOfAWideEngine) {
  Scripted<0, UINT64_MAX> rng{{0xc000'0000'0000'0001}};
  EXPECT_EQ(uniform_below(rng, 4), 3);
}

TEST(UniformBelow, JoinsTheOutputsOfANarrowEngineAndSkipsThosePastAPowerOfTwo) {
  Scripted<1, 70'000> rng{{0x1234 + 1, 69'000, 0x5678 + 1}};
  EXPECT_EQ(uniform_below(rng, 1U << 28), 0x1234567U);
}

template <class Rng>
void expect_even_spread(Rng rng) {
  std::array<int, 6> counts{};
  for (int i = 0; i < 6000; ++i) ++counts[uniform_below(rng, counts.size())];
  for (const int count : counts) EXPECT_NEAR(count, 1000, 120);
}

TEST(UniformBelow, WorksWithEveryKindOfStandardEngine) {
  expect_even_spread(std::mt19937{1});
  expect_even_spread(std::mt19937_64{1});
  expect_even_spread(std::minstd_rand{1});
  expect_even_spread(std::ranlux24{1});
  expect_even_spread(std::ranlux48_base{1});
  expect_even_spread(std::knuth_b{1});
}

TEST(UniformBelow, RefusesABadBound) {
  Pcg32 rng;
  EXPECT_ERROR("the bound of a draw is 0", uniform_below(rng, 0));
  EXPECT_ERROR("is -1", uniform_below(rng, -1));
  EXPECT_ERROR("is 4294967296", uniform_below(rng, std::int64_t{1} << 32));
}

TEST(UniformBelow, GivesUpOnAStuckGenerator) {
  Scripted<0, UINT32_MAX> zeros{{0}};
  EXPECT_ERROR("stuck", uniform_below(zeros, 3));
  Scripted<0, 5> fives{{5}};
  EXPECT_ERROR("stuck", uniform_below(fives, 3));
}

TEST(Shuffle, GivesEveryOrderEquallyOften) {
  Pcg32 rng{1};
  std::map<std::array<int, 3>, int> counts;
  for (int i = 0; i < 6000; ++i) {
    std::array items{0, 1, 2};
    shuffle(items, rng);
    ++counts[items];
  }
  EXPECT_EQ(counts.size(), 6U);
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 1000, 120);
}

TEST(Shuffle, SwapsFromTheBack) {
  Pcg32 rng{42};  // Draws 2 of 4, 1 of 3, then 1 of 2.
  std::array items{0, 1, 2, 3};
  shuffle(items, rng);
  EXPECT_THAT(items, testing::ElementsAre(0, 3, 1, 2));
}

}  // namespace
}  // namespace souiller
