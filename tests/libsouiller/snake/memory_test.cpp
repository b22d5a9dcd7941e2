#include <thread>

#include "allocations.hpp"
#include "souiller/snake/pilots/pilot.hpp"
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

// This counts all that a pilot ever allocates, which is no less than it holds.
TEST(Memory, APilotStaysWithinItsBound) {
  for (const Rules& rules :
       {classic_rules(2, 2), classic_rules(24, 24), classic_rules(11, 11), souiller_rules(3),
        Rules{.width = 90, .height = 90, .walls = {{0, 1}}}}) {
    for (const std::string_view name : pilot_names()) {
      if (check_pilot_named(name, rules)) continue;
      Pilot pilot;
      std::size_t bytes = allocations_of([&] { pilot = pilot_named(name, rules); }).bytes;
      State state = start(rules, 1);
      for (int tick = 0; tick < 3000 && !state.over(); ++tick) {
        bytes += allocations_of([&] { advance(state, pilot(state)); }).bytes;
      }
      const std::size_t bound = detail::pilot_bytes(name, rules);
      EXPECT_LE(bytes, bound) << name << ' ' << rules.width;
      EXPECT_LE(bound, 5 * bytes + 4096) << name << ' ' << rules.width;
    }
  }
}

}  // namespace
}  // namespace souiller::snake
