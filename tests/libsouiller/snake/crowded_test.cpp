#include "souiller/snake/placement/crowded.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "souiller/snake/formats/level.hpp"
#include "souiller/snake/placement/detail/quality.hpp"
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

bool has_room(const Position& position) {
  return std::any_of(directions.begin(), directions.end(), [&](Input way) {
    const std::optional<Cell> next = position.neighbour(position.head(), way);
    return next && position.is_free(*next);
  });
}

TEST(Crowded, AGrownSnakeFillsAnyOpenBoardAndHasRoomAhead) {
  std::uint64_t seed = 0;
  for (int width = 2; width < 10; ++width) {
    for (int height = 2; height < 10; ++height) {
      for (int free = 0; free < width * height; ++free) {
        const Position position = crowded(classic_rules(width, height), free, Crowd::grown, ++seed);
        ASSERT_EQ(position.length(), width * height - free) << position;
        ASSERT_EQ(has_room(position), free > 0) << position;
      }
    }
  }
}

TEST(Crowded, AGrownSnakeHasTheDroppingsOfItsMealsAndLittleBadGround) {
  std::vector<Rules> all_rules{souiller_rules(2)};
  for (const Level& level : mazes()) all_rules.push_back(on_level(souiller_rules(2), level));
  for (const Rules& rules : all_rules) {
    int bad = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const Position position = crowded(rules, 300, Crowd::grown, seed);
      const int meals = position.length() - rules.start_length;
      const auto owed = meals / 2 - std::ssize(position.droppings());
      EXPECT_TRUE(owed == 0 || owed == 1) << position;
      EXPECT_TRUE(has_room(position)) << position;
      std::vector<Cell> cells(300);
      for (int n = 0; Cell & cell : cells) cell = position.nth_free(n++);
      const detail::Quality quality = detail::quality_of(position, cells);
      bad += quality.sealed_off + quality.dead_end;
    }
    EXPECT_LT(bad, 20 * 300 / 20);
  }
}

TEST(Crowded, AnyWallsLeaveExactlyTheFreeCellsAskedFor) {
  Pcg32 rng;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    Rules rules{.width = 2 + uniform_below(rng, 8),
                .height = 2 + uniform_below(rng, 8),
                .wrap = seed % 2 == 0,
                .start = Start::random,
                .meals_per_dropping = uniform_below(rng, 3)};
    const int cells = rules.width * rules.height;
    for (int walls = uniform_below(rng, cells - 1); walls > 0; --walls) {
      rules.walls.push_back({uniform_below(rng, rules.width), uniform_below(rng, rules.height)});
    }
    const int free = uniform_below(rng, cells - static_cast<int>(normalised(rules).walls.size()));
    for (const Crowd crowd : {Crowd::scattered, Crowd::snake, Crowd::grown}) {
      ASSERT_EQ(crowded(rules, free, crowd, seed).free_count(), free) << rules;
    }
  }
}

TEST(Crowded, AGrownSnakePassesNarrowDoorsAndLeavesSealedCellsFree) {
  Rules rules{.width = 14, .height = 8, .start = Cell{0, 0}, .meals_per_dropping = 9};
  for (int y = 0; y < rules.height; ++y) {
    rules.walls.push_back({12, y});
    if (y != 3) rules.walls.push_back({6, y});
  }
  int longest = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Position position = crowded(rules, 20, Crowd::grown, seed);
    EXPECT_EQ(reachable(position, {13, 0}), 8) << position;
    longest = std::max(longest, position.length());
  }
  EXPECT_GT(longest, 6 * 8 + 1);
}

TEST(Crowded, DependsOnTheSeedAlone) {
  for (const Crowd crowd : {Crowd::scattered, Crowd::snake, Crowd::grown}) {
    EXPECT_EQ(crowded(Rules{}, 40, crowd, 1), crowded(Rules{}, 40, crowd, 1));
    EXPECT_NE(crowded(Rules{}, 40, crowd, 1), crowded(Rules{}, 40, crowd, 2));
  }
}

TEST(Crowded, AGrownSnakeIsTheSameOnEveryPlatform) {
  const Rules open = souiller_rules(2);
  EXPECT_EQ(crowded(open, 74, Crowd::grown, 5).checksum(), 0xfd60b91069699442U);
  EXPECT_EQ(crowded(on_level(open, maze("rooms")), 40, Crowd::grown, 5).checksum(),
            0x76741eef5c40fcb9U);
}

// With one stream for both, the first draw would choose the place of the snake and the food alike.
TEST(Crowded, TellsNothingOfTheFoodOfAGameWithTheSameSeed) {
  for (const Crowd crowd : {Crowd::scattered, Crowd::snake, Crowd::grown}) {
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
  EXPECT_ERROR("it must be from 0 to 398", crowded({.walls = {{1, 1}}}, 399));
  EXPECT_ERROR("the start is blocked", crowded({.walls = {{10, 10}}}, 4, Crowd::grown));
  const Rules solid{.width = 2, .height = 2, .walls = {{0, 0}, {0, 1}, {1, 0}, {1, 1}}};
  EXPECT_ERROR("every cell is a wall", crowded(solid, 0));
}

}  // namespace
}  // namespace souiller::snake
