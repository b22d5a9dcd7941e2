#include "souiller/snake/placement/detail/spread.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include <gtest/gtest.h>

#include "souiller/random/draw.hpp"
#include "souiller/random/pcg32.hpp"
#include "souiller/snake/placement/crowded.hpp"

namespace souiller::snake {
namespace {

template <class Draw>
detail::Spread spread_of_draws(const Position& position, int count, Draw draw) {
  std::vector<Cell> answers(static_cast<std::size_t>(count));
  for (Cell& cell : answers) cell = draw();
  return detail::spread_of(position, answers);
}

Cell any_free_cell(const Position& position, Pcg32& rng) {
  return position.nth_free(uniform_below(rng, position.free_count()));
}

struct SampleSize {
  int free;
  int answers;
};

TEST(Spread, LowPValuesAreNoCommonerThanTheySay) {
  Pcg32 rng;
  for (const SampleSize size : {SampleSize{2, 400}, {5, 20}, {40, 300}, {399, 25}, {399, 200}}) {
    const Position position = crowded(classic_rules(), size.free);
    int below_a_tenth = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      const detail::Spread spread =
          spread_of_draws(position, size.answers, [&] { return any_free_cell(position, rng); });
      ASSERT_GE(std::min(spread.p_value, spread.p_value_of_evenness), 10 * detail::significance);
      below_a_tenth += static_cast<int>(spread.p_value < 0.1);
    }
    EXPECT_LE(below_a_tenth, 100) << size.free << " free, " << size.answers << " answers";
  }
}

// Every second free cell is favoured, and all by as much: no region shows that, and no bias of that
// size makes fewer collisions.
TEST(Spread, FindsTheDetectableBiasInItsFaintestShapeAndMissesAQuarterOfIt) {
  Pcg32 rng;
  for (const SampleSize size : {SampleSize{2, 400}, {40, 2000}, {740, 2000}, {5000, 5000}}) {
    const Position position = crowded(classic_rules(100, 100), size.free);
    const auto times_found = [&](double bias) {
      int found = 0;
      for (int trial = 0; trial < 40; ++trial) {
        const detail::Spread spread = spread_of_draws(position, size.answers, [&] {
          const bool favoured = uniform_below(rng, 10'000) < 10'000 * (0.5 + bias);
          return position.nth_free(2 * uniform_below(rng, size.free / 2) + (favoured ? 1 : 0));
        });
        found += static_cast<int>(spread.p_value < detail::significance);
      }
      return found;
    };
    const double detectable = detail::detectable_bias(size.free, size.answers);
    EXPECT_GE(times_found(detectable), 36) << size.free;
    EXPECT_LE(times_found(detectable / 4), 4) << size.free;
  }
}

TEST(Spread, FindsABiasedRegionLongBeforeCellsRepeat) {
  const Position position = crowded(classic_rules(512, 512), 131'072);
  const Cell head = position.head();
  Pcg32 rng;
  const auto p_value_among = [&](auto is_allowed) {
    const auto draw = [&] {
      while (true) {
        if (const Cell cell = any_free_cell(position, rng); is_allowed(cell)) return cell;
      }
    };
    return spread_of_draws(position, 300, draw).p_value;
  };
  EXPECT_GT(p_value_among([](Cell) { return true; }), 0.01);
  EXPECT_LT(p_value_among([](Cell cell) { return cell.x < 256; }), 1e-9);
  EXPECT_LT(p_value_among([](Cell cell) { return cell.y < 256; }), 1e-9);
  EXPECT_LT(p_value_among([](Cell cell) { return (cell.x / 128 + cell.y / 128) % 2 == 0; }), 1e-9);
  EXPECT_LT(p_value_among([](Cell cell) { return (cell.x + cell.y) % 2 == 0; }), 1e-9);
  EXPECT_LT(p_value_among([&](Cell cell) { return position.is_free({cell.x - 1, cell.y}); }), 1e-9);
  EXPECT_LT(p_value_among([&](Cell cell) {
              return (std::abs(cell.x - head.x) + std::abs(cell.y - head.y)) / 64 % 2 == 0;
            }),
            1e-5);
}

TEST(Spread, TheDistanceIsTheShareOfFoodThatIsMisplaced) {
  const Position position = crowded(classic_rules(100, 100), 5000);
  Pcg32 rng;
  const auto distance_among = [&](int cells) {
    const auto draw = [&] { return position.nth_free(uniform_below(rng, cells)); };
    const auto distances = spread_of_draws(position, 50'000, draw).low_distances;
    return *std::max_element(distances.begin(), distances.end());
  };
  EXPECT_NEAR(distance_among(5000), 0, 0.015);
  EXPECT_NEAR(distance_among(1000), 0.8, 0.01);
}

TEST(Spread, OnlyASampleWithPowerPasses) {
  const auto verdict = [](int free, int answers) {
    return detail::is_uniform(0.5, detail::detectable_bias(free, answers));
  };
  EXPECT_EQ(verdict(1, 1), true);
  EXPECT_EQ(verdict(1, 0), std::nullopt);
  EXPECT_EQ(verdict(2, 100), std::nullopt);
  EXPECT_EQ(verdict(1 << 20, 50'000), std::nullopt);
  EXPECT_EQ(verdict(1 << 24, 300'000), true);
  EXPECT_EQ(detail::is_uniform(1e-6, 1), false);
}

}  // namespace
}  // namespace souiller::snake
