#include <thread>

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

TEST(Memory, PureStepsAllocateOnceAndThenReuseTheBoardThatWasDropped) {
  State state = start(souiller_rules(), 1);
  const auto step_once = [&] { state = step(state, Input::none); };
  EXPECT_LE(allocations_of(step_once).count, 1U);
#ifndef __MINGW32__
  EXPECT_EQ(allocations_of(step_once).count, 0U);
#endif
}

// The sanitizers see the rest: no leak at a thread's end, and no use of a block that is gone.
TEST(Memory, AStateMayBeDroppedOnAnotherThreadOrAsItsThreadEnds) {
  State state = start(souiller_rules(), 1);
  const State expected = after(state, "...");
  std::thread{[&] {
#ifndef __MINGW32__
    static thread_local const State kept = state;
#endif
    for (int tick = 0; tick < 3; ++tick) state = step(state, Input::none);
  }}.join();
  EXPECT_EQ(state, expected);
}

TEST(Memory, RollingBackAllocatesNothing) {
  const State saved = start(souiller_rules(), 1);
  State state = after(saved, "...");
  EXPECT_EQ(allocations_of([&] { state = saved; }).count, 0U);
}

TEST(Memory, AStateTakesAtMostAByteAndAQuarterACellPlus256) {
  for (const Cell size :
       {Cell{2, 2}, {8, 4}, {12, 12}, {27, 19}, {32, 21}, {39, 19}, {2731, 3}, {1024, 1024}}) {
    const State state = start(classic_rules(size.x, size.y), 1);
    const std::size_t bytes = sizeof(State) + bench::bytes_of_copy(state);
    EXPECT_LE(bytes, static_cast<std::size_t>(size.x * size.y) * 5 / 4 + 256) << size.x;
  }
}

}  // namespace
}  // namespace souiller::snake
