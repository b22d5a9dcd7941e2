#include "souiller/snake/plug_in_check.hpp"

#include <memory>
#include <random>

#include <gmock/gmock.h>

#include "souiller/random/generator.hpp"
#include "souiller/snake/crowded.hpp"
#include "support/errors.hpp"

namespace souiller::snake {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST(PlugInCheck, PassesEveryBuiltInPlacementAndKnowsWhichAreUniform) {
  for (const std::string_view name : placement_names()) {
    const PlugInReport report = check_plug_ins(Pcg32{1}, Placement::named(name));
    EXPECT_TRUE(report.sound()) << name;
    EXPECT_EQ(report.uniform(), name != "fair" && name != "manual") << name;
    EXPECT_EQ(report.answered < report.asked, name == "deferred" || name == "manual") << name;
  }
}

TEST(PlugInCheck, PassesGoodGenerators) {
  EXPECT_TRUE(check_plug_ins(std::mt19937{1}).uniform());
  EXPECT_THAT(to_string(check_plug_ins(Xoshiro256StarStar{1})), testing::StartsWith("sound"));
}

TEST(PlugInCheck, FindsACellThatIsNotFree) {
  const auto careless = [](const Position& position, auto& rng) {
    return Cell{uniform_below(rng, position.rules().width), 0};
  };
  EXPECT_THAT(check_plug_ins(Pcg32{}, careless).faults,
              Contains(HasSubstr("13 x 5 board, food was put at (0, 0), on a wall")));
}

TEST(PlugInCheck, FindsHiddenStateInAPlacement) {
  int calls = 0;
  const auto counting = [&calls](const Position& position, auto& /*rng*/) {
    return position.nth_free(calls++ % position.free_count());
  };
  const PlugInReport report = check_plug_ins(Pcg32{}, counting);
  EXPECT_THAT(report.faults, Contains(HasSubstr("hidden state")));
  EXPECT_FALSE(report.uniform()) << "it is too even to be chance";
}

struct SharedEngine : Pcg32 {
  std::shared_ptr<Pcg32> engine = std::make_shared<Pcg32>();
  result_type operator()() const { return (*engine)(); }
};

TEST(PlugInCheck, FindsAGeneratorWhoseCopiesShareTheirState) {
  EXPECT_THAT(check_plug_ins(SharedEngine{}).faults, Contains(HasSubstr("hidden state")));
}

TEST(PlugInCheck, FindsTheBiasOfWalkingToTheNextFreeCell) {
  const auto walking = [](const Position& position, auto& rng) {
    const int width = position.rules().width;
    const int cells = width * position.rules().height;
    int index = uniform_below(rng, cells);
    while (!position.is_free({index % width, index / width})) index = (index + 1) % cells;
    return Cell{index % width, index / width};
  };
  const PlugInReport report = check_plug_ins(Pcg32{}, walking);
  EXPECT_TRUE(report.sound());
  EXPECT_FALSE(report.uniform());
}

TEST(PlugInCheck, FindsTheBiasOfAFallbackAfterManyTries) {
  const auto first = [](const Position& position) { return position.nth_free(0); };
  const auto last = [](const Position& at) { return at.nth_free(at.free_count() - 1); };
  for (const auto fallback : {+first, +last}) {
    for (const int tries : {10, 100, 1000, 5000}) {
      const auto retrying = [=](const Position& position, auto& rng) {
        return detail::try_random_cells(position, rng, tries).value_or(fallback(position));
      };
      const PlugInReport report = check_plug_ins(Pcg32{}, retrying);
      EXPECT_TRUE(report.sound() && !report.uniform()) << tries;
    }
  }
}

TEST(PlugInCheck, TakesPositionsAndANumberOfAsks) {
  const auto odd_on_width_7 = [](const Position& position, auto& rng) {
    return position.rules().width == 7 ? position.nth_free(0) : *Uniform{}(position, rng);
  };
  EXPECT_TRUE(check_plug_ins(Pcg32{}, odd_on_width_7).uniform());
  const PlugInTrials trials{
      {crowded(classic_rules(7, 7), 3), crowded(classic_rules(300, 300), 80'000)}, 90};
  const PlugInReport report = check_plug_ins(Pcg32{}, odd_on_width_7, trials);
  EXPECT_EQ(report.asked, 180);
  EXPECT_FALSE(report.uniform());
  EXPECT_TRUE(check_plug_ins(Pcg32{}, Uniform{}, trials).uniform());
  EXPECT_TRUE(check_plug_ins(Pcg32{}, Uniform{}, {.asks = 1}).sound());
  EXPECT_ERROR("asks is 0", check_plug_ins(Pcg32{}, Uniform{}, {.asks = 0}));
  EXPECT_THAT(check_trials({{crowded(classic_rules(), 0)}})->what(),
              HasSubstr("position 0 is full"));
}

TEST(Spread, TheTailIsThatOfTheTablesOfChiSquare) {
  const auto tail = [](double statistic, int degrees) {
    return detail::ChiSquare{statistic, degrees}.upper_tail();
  };
  EXPECT_NEAR(tail(10.828, 1), 0.001, 1e-6);
  EXPECT_NEAR(tail(5.991, 2), 0.05, 1e-4);
  EXPECT_NEAR(tail(11.070, 5), 0.05, 1e-4);
  EXPECT_NEAR(tail(149.449, 100), 0.001, 1e-6);
  EXPECT_NEAR(tail(1e6, 1'000'000), 0.5, 1e-3);
}

TEST(Spread, TheDistanceIsTheShareOfFoodThatIsMisplaced) {
  const Position position = crowded(classic_rules(100, 100), 5000);
  Pcg32 rng;
  const auto distance_among = [&](int cells) {
    std::vector<Cell> answers(50'000);
    for (Cell& cell : answers) cell = position.nth_free(uniform_below(rng, cells));
    return detail::spread_of(position, answers).distance;
  };
  EXPECT_NEAR(distance_among(5000), 0, 0.01);
  EXPECT_NEAR(distance_among(1000), 0.8, 0.01);
}

}  // namespace
}  // namespace souiller::snake
