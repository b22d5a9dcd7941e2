#include "souiller/snake/plug_in_check.hpp"

#include <memory>
#include <random>

#include <gmock/gmock.h>

#include "souiller/random/generator.hpp"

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
              Contains(HasSubstr("13 x 5 board, food was put at (9, 0), on a dropping")));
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

}  // namespace
}  // namespace souiller::snake
