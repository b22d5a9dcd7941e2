#include "souiller/snake/crowded.hpp"
#include "support/errors.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

void expect_free_cells_in_reading_order(const Position& position) {
  int n = 0;
  for (int y = 0; y < position.rules().height; ++y) {
    for (int x = 0; x < position.rules().width; ++x) {
      const Cell cell{x, y};
      const bool free = position.at(cell) == Content::empty || position.at(cell) == Content::food;
      if (free != position.is_free(cell) || (free && position.nth_free(n++) != cell)) {
        FAIL() << to_string(cell) << " on a board of width " << position.rules().width;
      }
    }
  }
  EXPECT_EQ(position.free_count(), n);
}

// A word has 64 cells, a block 512, and the tree gains a level past 8,192 and 131,072.
TEST(FreeCells, AreFoundOnEitherSideOfEveryBoundary) {
  Pcg32 rng{1};
  std::vector<Cell> sizes = boundary_sizes;
  sizes.push_back({2, 2});
  for (const Cell size : sizes) {
    for (const int percent_taken : {0, 50, 99}) {
      std::vector<Cell> droppings;
      for (int index = 1; index < size.x * size.y; ++index) {
        if (uniform_below(rng, 100) < percent_taken) {
          droppings.push_back({index % size.x, index / size.x});
        }
      }
      expect_free_cells_in_reading_order(
          arrange(classic_rules(size.x, size.y), {{0, 0}}, droppings));
    }
  }
}

TEST(FreeCells, FollowASnakeAcrossTheLayers) {
  State state = start({.width = 400, .height = 400, .wrap = true, .start_length = 150}, 1);
  for (int tick = 0; tick < 900; ++tick) advance(state, tick % 7 == 0 ? Input::right : Input::down);
  ASSERT_EQ(state.status(), Status::playing);
  expect_free_cells_in_reading_order(state);
}

TEST(FreeCells, AreFoundOnTheLargestBoard) {
  const Position position = arrange(classic_rules(max_side, max_side), {{7, 2000}});
  EXPECT_EQ(position.nth_free(2000 * max_side + 6), (Cell{6, 2000}));
  EXPECT_EQ(position.nth_free(2000 * max_side + 7), (Cell{8, 2000}));
  EXPECT_EQ(position.nth_free(position.free_count() - 1), (Cell{4095, 4095}));
}

TEST(InstructionSets, Avx512GivesTheSameCellAsThePortableSearch) {
  if (!detail::FreeCells::uses_avx512()) GTEST_SKIP() << "this processor lacks AVX-512 VPOPCNTDQ";
  for (const int side : {5, 32, 33, 91, 363, 1449}) {  // From no level of counts to four.
    const Position position = crowded(classic_rules(side, side), side * side * 9 / 10);
    const detail::FreeCells& free = detail::Access::game(position).board.free_cells();
    for (int n = free.size() - 1; n >= 0; n -= 1 + side / 40) {
      if (free.nth(n) != free.nth_portably(n)) FAIL() << "cell " << n << " of side " << side;
    }
  }
}

TEST(FreeCells, ANumberOutOfRangeIsRefused) {
  EXPECT_ERROR("no free cell number 3: 3 are free", drawn({"0.", ".."}).nth_free(3));
  EXPECT_ERROR("no free cell number -1", drawn({"0.", ".."}).nth_free(-1));
}

}  // namespace
}  // namespace souiller::snake
