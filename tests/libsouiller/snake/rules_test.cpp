#include <tuple>

#include "support/errors.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

TEST(Rules, SouillerHasThreeSkills) {
  for (const auto& [skill, meals, ticks] : {std::tuple{1, 3, 87}, {2, 2, 65}, {3, 1, 52}}) {
    Rules expected{.width = 39, .height = 19, .start = Start::corner, .meals_per_dropping = meals};
    EXPECT_EQ(souiller_rules(skill, false), expected);
    expected.time_limit = ticks;
    EXPECT_EQ(souiller_rules(skill, true), expected);
  }
}

TEST(Rules, TheDefaultsAreTheClassicGameWithOnePointAMeal) {
  EXPECT_EQ(classic_rules(), (Rules{.points_per_meal = 10}));
  EXPECT_EQ(Rules{}, (Rules{20, 20, false, {}, Start::centre, 3, 1, 0, 0}));
}

TEST(Rules, WallsAreASet) {
  const Rules tidy{.walls = {{5, 0}, {0, 1}}};
  const Rules untidy{.walls = {{0, 1}, {5, 0}, {0, 1}}};
  EXPECT_EQ(untidy, tidy);
  EXPECT_NE(untidy, Rules{});
  EXPECT_EQ(start(untidy, 1).rules().walls, tidy.walls);
  EXPECT_EQ(start(untidy, 1).checksum(), start(tidy, 1).checksum());
}

TEST(Rules, EachFaultIsNamed) {
  const std::vector<std::pair<Rules, std::string>> faults{
      {{.width = 1}, "width is 1; it must be from 2 to 4096"},
      {{.height = 4097}, "height is 4097; it must be from 2 to 4096"},
      {{.walls = {{20, 3}}}, "the wall at (20, 3) is off the 20 x 20 board"},
      {{.start = Cell{0, -1}}, "the start at (0, -1) is off the 20 x 20 board"},
      {{.start = static_cast<Start>(3)}, "start is 3; it must be from 0 to 2"},
      {{.start_length = 0}, "start_length is 0; it must be from 1 to 400"},
      {{.points_per_meal = -1}, "points_per_meal is -1; it must be 0 or more"},
      {{.meals_per_dropping = -1}, "meals_per_dropping is -1; it must be 0 or more"},
      {{.time_limit = -1}, "time_limit is -1; it must be 0 or more"}};
  for (const auto& fault : faults) {
    EXPECT_EQ(check_rules(fault.first).value_or(Error("")).what(), fault.second);
    EXPECT_ERROR(fault.second, start(fault.first, 0));
  }
  EXPECT_ERROR("skill is 4; it must be from 1 to 3", souiller_rules(4));
  EXPECT_ERROR("width is 0", classic_rules(0, 5));
}

TEST(Rules, TheLimitsThemselvesAreAllowed) {
  EXPECT_FALSE(check_rules({.width = min_side, .height = max_side}));
}

}  // namespace
}  // namespace souiller::snake
