#include "allocations.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

using bench::allocations_of;

TEST(Memory, AdvanceAndAMovedStepAllocateNothingEvenForAMeal) {
  State state = resume(drawn({"0*..", "...."}, {.meals_per_dropping = 1}), 1);
  EXPECT_EQ(allocations_of([&] { advance(state, Input::right); }).count, 0U);
  EXPECT_EQ(state.meals(), 1);
  EXPECT_EQ(allocations_of([&] { state = step(std::move(state), Input::down); }).count, 0U);
}

TEST(Memory, APureStepAllocatesOnce) {
  State state = start(souiller_rules(), 1);
  EXPECT_EQ(allocations_of([&] { state = step(state, Input::none); }).count, 1U);
}

TEST(Memory, RollingBackAllocatesNothing) {
  const State saved = start(souiller_rules(), 1);
  State state = after(saved, "...");
  EXPECT_EQ(allocations_of([&] { state = saved; }).count, 0U);
}

TEST(Memory, AStateTakesAtMostAByteAndAQuarterACellPlus256) {
  for (const Cell size : {Cell{2, 2}, {12, 12}, {27, 19}, {39, 19}, {2731, 3}, {1024, 1024}}) {
    const State state = start(classic_rules(size.x, size.y), 1);
    std::optional<State> copy;
    const std::size_t bytes = sizeof(State) + allocations_of([&] { copy = state; }).bytes;
    EXPECT_LE(bytes, static_cast<std::size_t>(size.x * size.y) * 5 / 4 + 256) << size.x;
  }
}

}  // namespace
}  // namespace souiller::snake
