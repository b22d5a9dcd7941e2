// Starts, spawning and royale have Battlesnake's distributions.
#include <map>
#include <set>

#include "souiller/snake/rules/start.hpp"
#include "support/arena_boards.hpp"
#include "support/chi_square.hpp"

namespace souiller::arena {
namespace {

using test::are_equally_likely;

std::map<Cell, int> heads_of(const Rules& rules, int snake) {
  std::map<Cell, int> counts;
  for (std::uint64_t seed = 0; seed < 1200; ++seed) ++counts[start(rules, seed).snake(snake).head];
  return counts;
}

TEST(Starts, FourSnakesTakeTheCornersOrTheMidpointsInAnyOrder) {
  const std::set<Cell> corners{{1, 1}, {1, 9}, {9, 1}, {9, 9}};
  const std::set<Cell> midpoints{{1, 5}, {5, 1}, {5, 9}, {9, 5}};
  std::map<Cells, int> deals;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    const State state = start({}, seed);
    Cells heads;
    for (int snake = 0; snake < 4; ++snake) heads.push_back(state.snake(snake).head);
    ASSERT_THAT(std::set(heads.begin(), heads.end()), testing::AnyOf(corners, midpoints));
    ASSERT_EQ(state.body(2), Cells(3, heads[2]));
    ++deals[heads];
  }
  EXPECT_TRUE(are_equally_likely(deals, 48));
  EXPECT_TRUE(are_equally_likely(heads_of({.snakes = 8}, 6), 8));
}

TEST(Starts, ManySnakesTakeTheQuadrantsInTurn) {
  const Rules rules{.width = 19, .height = 19, .snakes = 16};
  const std::map<Cell, int> heads = heads_of(rules, 9);
  EXPECT_TRUE(are_equally_likely(heads, 16));
  for (const auto& [head, count] : heads) {
    EXPECT_THAT((std::vector{head.x, head.y}), testing::Each(testing::AnyOf(3, 6, 12, 15)));
  }
  const State state = start(rules, 1);
  EXPECT_NE(state.snake(0).head.x < 9, state.snake(1).head.x < 9);
  EXPECT_NE(state.snake(0).head.y < 9, state.snake(2).head.y < 9);
}

TEST(Starts, OtherBoardsScatterThemOnEvenCellsButNotTheCentre) {
  const std::map<Cell, int> heads = heads_of({.width = 7, .height = 6}, 3);
  EXPECT_TRUE(are_equally_likely(heads, 21));
  for (const auto& [head, count] : heads) EXPECT_EQ((head.x + 5 - head.y) % 2, 0);
  EXPECT_FALSE(heads_of({.width = 5, .height = 5}, 0).contains({2, 2}));
  EXPECT_EQ(start({.width = 7, .height = 6}, 1).food().size(), 4U);
}

TEST(Starts, TheFirstFoodLiesOutwardsOfEachHeadAndInTheCentre) {
  std::map<Cell, int> counts;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    for (const Food food : start({.snakes = 8}, seed).food()) ++counts[food.cell];
  }
  EXPECT_EQ((counts[{5, 5}]), 600);
  counts.erase({5, 5});
  EXPECT_TRUE(are_equally_likely(counts, 16));
  for (const Cell cell : Cells{{0, 2}, {2, 0}, {0, 4}, {0, 6}}) EXPECT_TRUE(counts.contains(cell));
  EXPECT_EQ(start({.width = 9, .height = 9, .snakes = 5}, 1).food(), (std::vector<Food>{{{4, 4}}}));
}

TEST(Starts, FitEveryNumberOfSnakesOnEverySquareThatHasRoom) {
  for (int side = 5; side < 26; ++side) {
    for (int snakes = 2; snakes <= (side < 7 ? 8 : 16); ++snakes) {
      const State state = start({.width = side, .height = side, .snakes = snakes}, snakes);
      for (int snake = 0; snake < snakes; ++snake) {
        ASSERT_EQ(state.snake_at(state.snake(snake).head), snake) << side << ' ' << snakes;
      }
      for (const Food food : state.food()) ASSERT_EQ(state.at(food.cell), Content::food);
    }
  }
}

/// The food that one turn adds to a board with food on (6, 6), for each of so many seeds.
std::vector<Food> spawned(const Rules& rules, std::uint64_t seeds) {
  const Position first = arrange(rules, {{{{{0, 3}, {0, 4}}}}, {{{6, 6}}}, {{3, 3}}});
  std::vector<Food> all;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    for (const Food food : step(resume(first, seed), {}).food()) {
      if (food.cell != Cell{6, 6}) all.push_back(food);
    }
  }
  return all;
}

TEST(Spawning, AChanceOfFifteenIsFourteenInAHundred) {
  const auto share = [](int chance) {
    return static_cast<double>(
               spawned({.solo = true, .food_spawn_chance = chance}, 40'000).size()) /
           40'000;
  };
  EXPECT_NEAR(share(15), 0.14, 0.005);
  EXPECT_EQ(share(1), 0);
  EXPECT_NEAR(share(100), 0.99, 0.002);
}

TEST(Spawning, IsUniformAndAvoidsAHeadsNeighboursButNotAcrossAnEdge) {
  const Rules rules{.width = 7, .height = 7, .wrap = true, .solo = true, .minimum_food = 3};
  const std::vector<Food> food = spawned(rules, 1500);
  EXPECT_EQ(food.size(), 3000U);
  std::map<Cell, int> counts;
  for (const Food one : food) ++counts[one.cell];
  EXPECT_TRUE(are_equally_likely(counts, 49 - 5));
  EXPECT_TRUE(counts.contains({6, 2}) && counts.contains({3, 3}));
  EXPECT_FALSE(counts.contains({1, 2}) || counts.contains({0, 1}));
}

TEST(Spawning, DrawsKindsByTheirWeights) {
  std::array<int, 3> kinds{};
  const std::vector<FoodKind> menu{{.weight = 3}, {.weight = 0}, {.weight = 1}};
  for (const Food food : spawned({.solo = true, .minimum_food = 2, .food_kinds = menu}, 4000)) {
    ++kinds.at(static_cast<std::size_t>(food.kind));
  }
  EXPECT_NEAR(kinds[0], 3000, 90);
  EXPECT_EQ(kinds[1], 0);
}

TEST(Spawning, StopsOnAFullBoard) {
  const Rules rules{.width = 40, .height = 40, .minimum_food = INT_MAX};
  const State state = step(start(rules, 1), {});
  EXPECT_EQ(state.free_count(), 0);
  EXPECT_GT(state.food().size(), 1570U);
  EXPECT_ERROR("no cell is free", state.nth_free(0));
}

TEST(Spawning, OneGenericLambdaServesBothGamesAndItsAnswerIsChecked) {
  const auto last = [](const auto& position, auto& /*rng*/) -> std::optional<Cell> {
    return position.nth_free(position.free_count() - 1);
  };
  EXPECT_EQ(snake::start(snake::classic_rules(5, 5), 1, last).food(), (Cell{4, 4}));
  const Rules rules{.snakes = 2, .starts = {{0, 0}, {2, 2}}};
  EXPECT_EQ(start(rules, 1, last).food(), (std::vector<Food>{{{9, 10}}, {{10, 10}}}));
  EXPECT_ERROR("(1, 0), beside a head", start(rules, 1, [](auto&, auto&) { return Cell{1, 0}; }));
}

TEST(Royale, LosesOneLineFromAnySideAtEachInterval) {
  const Rules rules{.solo = true, .shrink_every = 25};
  const Position first = arrange(rules, {.snakes = {{{{5, 5}}}}, .turn = 23});
  std::map<Cells, int> rings;
  for (std::uint64_t seed = 0; seed < 800; ++seed) {
    const State before = step(resume(first, seed), {});
    ASSERT_EQ(before.hazards(), Cells{});
    ++rings[step(before, {}).hazards()];
  }
  EXPECT_TRUE(are_equally_likely(rings, 4));
  EXPECT_EQ(rings.begin()->first.size(), 11U);
}

TEST(Royale, EndsWithHazardsEverywhere) {
  const Rules rules{.solo = true, .shrink_every = 1};
  const State first = staged({.snakes = {{{{5, 5}}}}, .turn = 1'000'000'000'000}, rules);
  EXPECT_EQ(step(first, {}).hazards().size(), 121U);
}

TEST(ArenaPlacement, ACellThatIsNotFreeIsBlamedOnThePlacement) {
  const auto start_with_food_at = [](Cell cell) {
    const auto place = [cell](const Position&, auto&) { return std::optional{cell}; };
    return start({.snakes = 2, .starts = {{2, 2}, {8, 8}}}, 1, place);
  };
  EXPECT_ERROR("the placement's food at (-1, 0) is off", start_with_food_at({-1, 0}));
  EXPECT_ERROR("the placement put food at (2, 3), beside a head", start_with_food_at({2, 3}));
}

}  // namespace
}  // namespace souiller::arena
