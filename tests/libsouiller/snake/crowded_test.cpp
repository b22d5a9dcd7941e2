#include "souiller/snake/placement/crowded.hpp"

#include <map>
#include <set>

#include "souiller/snake/rules/start.hpp"
#include "support/errors.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

TEST(Crowded, LeavesExactlyTheFreeCellsAskedFor) {
  for (const Rules& rules : {classic_rules(2, 2), classic_rules(4, 3), classic_rules(3, 4),
                             classic_rules(5, 3), Rules{.width = 3, .height = 5, .wrap = true}}) {
    const int cells = rules.width * rules.height;
    for (int free = 0; free < cells; ++free) {
      const auto seed = static_cast<std::uint64_t>(free);
      EXPECT_EQ(crowded(rules, free, Crowd::snake, seed).length(), cells - free);
      EXPECT_EQ(std::ssize(crowded(rules, free, Crowd::scattered, seed).droppings()),
                cells - free - 1);
    }
  }
}

TEST(Crowded, DependsOnTheSeedAlone) {
  for (const Crowd crowd : {Crowd::scattered, Crowd::snake}) {
    EXPECT_EQ(crowded(Rules{}, 40, crowd, 1), crowded(Rules{}, 40, crowd, 1));
    EXPECT_NE(crowded(Rules{}, 40, crowd, 1), crowded(Rules{}, 40, crowd, 2));
  }
}

// With one stream for both, the first draw would choose the place of the snake and the food alike.
TEST(Crowded, TellsNothingOfTheFoodOfAGameWithTheSameSeed) {
  for (const Crowd crowd : {Crowd::scattered, Crowd::snake}) {
    std::map<std::string, std::set<int>> foods_by_board;
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
      const Position position = crowded(classic_rules(2, 2), 2, crowd, seed);
      const Cell food = *resume(position, seed).food();
      foods_by_board[to_string(position)].insert(food.y * 2 + food.x);
    }
    for (const auto& [board, foods] : foods_by_board) EXPECT_EQ(foods.size(), 2U) << board;
  }
}

TEST(Crowded, NamesWhatItCannotBuild) {
  EXPECT_ERROR("free_count is 400; it must be from 0 to 399", crowded(Rules{}, 400));
  EXPECT_ERROR("without walls", crowded({.walls = {{1, 1}}}, 4));
}

}  // namespace
}  // namespace souiller::snake
