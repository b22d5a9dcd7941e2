#include "souiller/snake/placement/crowded.hpp"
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

// A word has 64 cells, a block 512, a group 4,096 and a section 65,536.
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

TEST(FreeCells, FollowASnakeFromOneRegionToTheNext) {
  State state = start({.width = 1100, .height = 1000, .wrap = true, .start_length = 300}, 1);
  for (int tick = 0; tick < 650; ++tick) advance(state, Input::down);
  expect_free_cells_in_reading_order(state);
}

TEST(FreeCells, AreFoundOnTheLargestBoard) {
  const Position position = arrange(classic_rules(max_side, max_side), {{7, 2000}});
  EXPECT_EQ(position.nth_free(2000 * max_side + 6), (Cell{6, 2000}));
  EXPECT_EQ(position.nth_free(2000 * max_side + 7), (Cell{8, 2000}));
  EXPECT_EQ(position.nth_free(position.free_count() - 1), (Cell{4095, 4095}));
}

using souiller::detail::InstructionSet;

/// Forces an instruction set, or skips the test where the processor lacks it.
class InstructionSets : public testing::TestWithParam<InstructionSet> {
  void SetUp() override {
    if (souiller::detail::error_of([] { force_instruction_set(GetParam()); })) {
      GTEST_SKIP() << "this processor lacks " << to_string(GetParam());
    }
  }
  void TearDown() override { force_instruction_set(usual_); }

  InstructionSet usual_ = souiller::detail::instruction_set();
};

TEST_P(InstructionSets, FindEveryFreeCell) {
  ASSERT_EQ(souiller::detail::instruction_set(), GetParam());
  for (const int side : {5, 23, 32, 33, 65, 256, 257}) {  // From one block to two sections.
    for (const int free_count : {side * side - 1, side * side / 2, 3}) {
      expect_free_cells_in_reading_order(crowded(classic_rules(side, side), free_count));
    }
  }
}

TEST_P(InstructionSets, FindCellsInEveryRegionOfTheLargestBoard) {
  const Position position = arrange(classic_rules(max_side, max_side), {{7, 2000}});
  for (int n = position.free_count() - 1; n >= 0; n -= 4099) {
    const int index = n < 2000 * max_side + 7 ? n : n + 1;
    ASSERT_EQ(position.nth_free(n), (Cell{index % max_side, index / max_side}));
  }
}

INSTANTIATE_TEST_SUITE_P(Each, InstructionSets,
                         testing::Values(InstructionSet::portable, InstructionSet::avx2,
                                         InstructionSet::avx512),
                         [](const auto& each) { return std::string(to_string(each.param)); });

TEST(FreeCells, ANumberOutOfRangeIsRefused) {
  EXPECT_ERROR("no free cell number 3: 3 are free", drawn({"0.", ".."}).nth_free(3));
  EXPECT_ERROR("no free cell number -1", drawn({"0.", ".."}).nth_free(-1));
}

}  // namespace
}  // namespace souiller::snake
