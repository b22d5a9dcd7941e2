#include "souiller/engine/tick_clock.hpp"

#include <gtest/gtest.h>

#include "support/errors.hpp"

namespace souiller {
namespace {

using namespace std::chrono_literals;

TEST(TickClock, TicksAtOneRateWhateverTheFrameRate) {
  for (const auto frame : {1ms, 7ms, 16ms, 33ms, 50ms}) {
    TickClock clock{110ms};
    int ticks = 0;
    for (auto now = 0ms; now < 11s; now += frame) ticks += clock.elapse(frame);
    EXPECT_EQ(ticks, 100) << frame.count();
  }
}

TEST(TickClock, MakesNoBurstAfterAStall) {
  for (const auto period : {16ms, 100ms}) {
    for (const auto stall : {199ms, 5099ms}) {
      TickClock clock{period};
      EXPECT_EQ(clock.elapse(stall), 1);
      EXPECT_EQ(clock.elapse(period - 1ms), 0);
      EXPECT_EQ(clock.elapse(1ms), 1);
    }
  }
}

TEST(TickClock, SaysHowFarTheNextTickIs) {
  TickClock clock{100ms};
  EXPECT_EQ(clock.elapse(125ms), 1);
  EXPECT_EQ(clock.until_next_tick(), 75ms);
  EXPECT_DOUBLE_EQ(clock.progress(), 0.25);
}

TEST(TickClock, NeverRunsBackwards) {
  TickClock clock{100ms};
  EXPECT_EQ(clock.elapse(-1s), 0);
  EXPECT_EQ(clock.until_next_tick(), 100ms);
}

TEST(TickClock, RefusesAPeriodOfNothing) { EXPECT_ERROR("must be positive", TickClock{0ms}); }

TEST(TickClock, KeepsItsRateWhetherThePeriodOrTheFrameIsLonger) {
  for (const TickClock::Duration frame : {16'666'667ns, 33'333'333ns, 100'000'000ns}) {
    for (auto period = 1ms; period <= 50ms; ++period) {
      TickClock clock{period};
      int ticks = 0;
      for (int count = 0; count < 600; ++count) ticks += clock.elapse(frame);
      EXPECT_EQ(ticks, 600 * frame / period) << period.count();
    }
  }
}

}  // namespace
}  // namespace souiller
