#include "souiller/tick_clock.hpp"

#include <gtest/gtest.h>

#include "support/errors.hpp"

namespace souiller {
namespace {

using namespace std::chrono_literals;

TEST(TickClock, TicksAtOneRateWhateverTheFrameRate) {
  for (const auto frame : {1ms, 7ms, 16ms, 33ms, 50ms}) {
    TickClock clock{110ms};
    int ticks = 0;
    for (auto now = 0ms; now < 11s; now += frame) ticks += clock.elapse(frame) ? 1 : 0;
    EXPECT_EQ(ticks, 100) << frame.count();
  }
}

TEST(TickClock, MakesNoBurstAfterAStall) {
  for (const auto stall : {199ms, 5099ms}) {
    TickClock clock{100ms};
    EXPECT_TRUE(clock.elapse(stall));
    EXPECT_FALSE(clock.elapse(99ms));
    EXPECT_TRUE(clock.elapse(1ms));
  }
}

TEST(TickClock, SaysHowFarTheNextTickIs) {
  TickClock clock{100ms};
  EXPECT_TRUE(clock.elapse(125ms));
  EXPECT_EQ(clock.until_next_tick(), 75ms);
  EXPECT_DOUBLE_EQ(clock.progress(), 0.25);
}

TEST(TickClock, NeverRunsBackwards) {
  TickClock clock{100ms};
  EXPECT_FALSE(clock.elapse(-1s));
  EXPECT_EQ(clock.until_next_tick(), 100ms);
}

TEST(TickClock, RefusesAPeriodOfNothing) { EXPECT_ERROR("must be positive", TickClock{0ms}); }

TEST(TickClock, KeepsItsRateForEveryPeriodThatIsNoShorterThanAFrame) {
  constexpr TickClock::Duration frame = 16'666'667ns;
  for (auto period = 17ms; period <= 50ms; ++period) {
    TickClock clock{period};
    int ticks = 0;
    for (int count = 0; count < 600; ++count) ticks += clock.elapse(frame) ? 1 : 0;
    EXPECT_EQ(ticks, 600 * frame / period) << period.count();
  }
}

}  // namespace
}  // namespace souiller
