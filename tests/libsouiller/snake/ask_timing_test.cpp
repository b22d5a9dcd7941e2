// Which long asks count as a placement's stalls. The times are made up, so no clock is judged.
#include "../../../bindings/src/snake/ask_timing.hpp"

#include <gtest/gtest.h>

namespace souiller::timing {
namespace {

constexpr double lap_ns = 20;
constexpr double ask_ns = 50;

/// Five plays of 1,000 asks, each with three interrupts, as its idle loop has.
/// `stall(play, ask)` is the time that the placement itself adds.
template <class Stall>
Stalls stalls_with(Stall stall) {
  Plays plays;
  for (std::size_t play = 0; play < 5; ++play) {
    std::vector<double> times(1000, lap_ns + ask_ns);
    for (std::size_t ask = 0; ask < times.size(); ++ask) times[ask] += stall(play, ask);
    plays.add_idle_lap(lap_ns);
    for (const std::size_t ask : {301 + play, 601 + play, 901 + play}) {
      times[ask] += 40e3;
      plays.add_idle_lap(30e3);
    }
    plays.add_play(times);
  }
  return plays.stalls();
}

TEST(AskTiming, InterruptsAndOnePauseAreNoStalls) {
  const Stalls stalls =
      stalls_with([](std::size_t play, std::size_t ask) { return play + ask == 0 ? 4e6 : 0; });
  EXPECT_EQ(stalls.worst_ns, ask_ns);
  EXPECT_EQ(stalls.times_ns[0], ask_ns);
  EXPECT_EQ(stalls.lone_ns, has_cpu_clock ? ask_ns + 4e6 : 0);
}

TEST(AskTiming, TheShortestStallCountsIfTheSameAskHasIt) {
  const auto stall = [](std::size_t /*play*/, std::size_t ask) { return ask == 7 ? 30.0 : 0; };
  EXPECT_EQ(stalls_with(stall).worst_ns, ask_ns + 30);
}

TEST(AskTiming, AStallThatMovesCountsIfItIsLongerThanInterrupts) {
  const auto stall = [](std::size_t play, std::size_t ask) { return ask == play ? 200e3 : 0; };
  EXPECT_EQ(stalls_with(stall).worst_ns, ask_ns + 200e3);
}

TEST(AskTiming, AStallThatMovesCountsIfItIsCommonerThanInterrupts) {
  const Stalls stalls = stalls_with(
      [](std::size_t play, std::size_t ask) { return ask % 50 == 10 + play ? 5e3 : 0; });
  EXPECT_EQ(stalls.worst_ns, ask_ns + 5e3);
  EXPECT_EQ(stalls.times_ns[10], ask_ns + 5e3);
}

TEST(AskTiming, ALongStallNeedNotBeInEveryPlay) {
  if (!has_cpu_clock) GTEST_SKIP() << "it could be another program's time";
  const auto stall = [](std::size_t play, std::size_t ask) { return play + ask == 1 ? 3e6 : 0; };
  EXPECT_EQ(stalls_with(stall).worst_ns, ask_ns + 3e6);
}

}  // namespace
}  // namespace souiller::timing
