#include "souiller/snake/placement/plug_in_check.hpp"

#include <memory>
#include <random>

#include <gmock/gmock.h>

#include "souiller/random/generator.hpp"
#include "souiller/snake/placement/crowded.hpp"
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
  for (const int tries : {10, 1000, 20'000, 40'000}) {
    const auto retrying = [=](const Position& position, auto& rng) {
      return detail::try_random_cells(position, rng, tries).value_or(position.nth_free(0));
    };
    const PlugInReport report = check_plug_ins(Pcg32{}, retrying);
    EXPECT_TRUE(report.sound() && !report.uniform()) << tries;
  }
}

TEST(PlugInCheck, FindsTheBiasOfFifteenRandomBits) {
  const auto scaled = [](const Position& position, auto& rng) {
    const std::int64_t bits = uniform_below(rng, 32768);
    return position.nth_free(static_cast<int>(bits * position.free_count() / 32768));
  };
  EXPECT_THAT(to_string(check_plug_ins(Pcg32{}, scaled)), HasSubstr("not uniform"));
}

TEST(PlugInCheck, PassesNothingWithoutThePowerOnEveryPosition) {
  const std::vector positions{crowded(classic_rules(), 3), crowded(classic_rules(99, 99), 9000)};
  const PlugInReport few = check_plug_ins(Pcg32{}, Uniform{}, {positions, 2000});
  EXPECT_FALSE(few.uniform());
  EXPECT_GT(few.detectable_bias, 0.2);
  EXPECT_THAT(to_string(few), HasSubstr("too few answers"));
  const PlugInReport enough = check_plug_ins(Pcg32{}, Uniform{}, {positions});
  EXPECT_TRUE(enough.uniform());
  EXPECT_THAT(to_string(enough), HasSubstr("a bias of 20%"));
}

TEST(PlugInCheck, TakesPositionsAndANumberOfAsks) {
  const auto odd_on_width_7 = [](const Position& position, auto& rng) {
    return position.rules().width == 7 ? position.nth_free(0) : *Uniform{}(position, rng);
  };
  EXPECT_TRUE(check_plug_ins(Pcg32{}, odd_on_width_7).uniform());
  const PlugInTrials trials{{crowded(classic_rules(7, 7), 3), crowded(classic_rules(), 30)}, 900};
  const PlugInReport report = check_plug_ins(Pcg32{}, odd_on_width_7, trials);
  EXPECT_EQ(report.asked, 1800);
  EXPECT_FALSE(report.uniform());
  EXPECT_TRUE(check_plug_ins(Pcg32{}, Uniform{}, trials).uniform());
  EXPECT_TRUE(check_plug_ins(Pcg32{}, Uniform{}, {.asks = 1}).sound());
  EXPECT_ERROR("asks is 0", check_plug_ins(Pcg32{}, Uniform{}, {.asks = 0}));
  EXPECT_ERROR("position 0 is full",
               check_plug_ins(Pcg32{}, Uniform{}, {{crowded(classic_rules(), 0)}}));
}

}  // namespace
}  // namespace souiller::snake
