#include "souiller/snake/play/session.hpp"

#include "souiller/snake/formats/replay.hpp"
#include "souiller/snake/rules/edit.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

using namespace std::chrono_literals;

/// A snake of three cells that heads right from (12, 10), at 100 ms a tick.
class SessionTest : public testing::Test {
 protected:
  void press(std::initializer_list<Input> keys) {
    for (const Input key : keys) session.steer(key);
  }

  std::vector<Input> next_headings(int ticks) {
    std::vector<Input> headings;
    for (; ticks > 0; --ticks) {
      session.elapse(100ms);
      headings.push_back(session.state().heading());
    }
    return headings;
  }

  Session session{after(start(classic_rules(), 0, Manual{}), ">>"), 100ms};
};

TEST_F(SessionTest, AQuickDoubleTurnIsNeitherLostNorFatal) {
  press({Input::up, Input::left});
  EXPECT_EQ(next_headings(2), (std::vector{Input::up, Input::left}));
  EXPECT_FALSE(session.over());
}

TEST_F(SessionTest, RepeatsAndReversalsDoNotMakeSteeringLag) {
  press({Input::right, Input::left, Input::none, Input::up, Input::up, Input::down, Input::left});
  EXPECT_EQ(next_headings(2), (std::vector{Input::up, Input::left}));
}

TEST_F(SessionTest, QueuedTurnsCanBeForgotten) {
  press({Input::up, Input::left});
  session.forget_turns();
  EXPECT_EQ(next_headings(2), (std::vector{Input::right, Input::right}));
}

TEST_F(SessionTest, AtMostThreeTurnsWait) {
  press({Input::up, Input::right, Input::up, Input::right});
  EXPECT_EQ(next_headings(4), (std::vector{Input::up, Input::right, Input::up, Input::up}));
}

TEST_F(SessionTest, AHeldKeyDoesNotSpeedTheSnakeUp) {
  for (int frame = 0; frame < 50; ++frame) {
    press({Input::up});
    session.elapse(10ms);
  }
  EXPECT_EQ(session.state().head(), (Cell{12, 5}));
}

TEST_F(SessionTest, APauseStopsTheClockAndKeysDoNotSteerDuringIt) {
  session.elapse(60ms);
  press({Input::down});
  session.set_paused(true);
  press({Input::up});
  EXPECT_EQ(session.elapse(10s), 0);
  session.set_paused(false);
  EXPECT_EQ(session.elapse(39ms), 0);
  EXPECT_EQ(session.elapse(1ms), 1);
  EXPECT_EQ(session.state().head(), (Cell{13, 10}));
}

TEST_F(SessionTest, APilotPlaysInsteadOfTheKeys) {
  session = Session{session.state(), 100ms, [](const Position&) { return Input::down; }};
  press({Input::up});
  EXPECT_EQ(next_headings(1), std::vector{Input::down});
}

TEST_F(SessionTest, QueuedTurnsOutliveAnEditUnlessItTurnsTheSnake) {
  press({Input::up, Input::left});
  session.set_state(grow(session.state(), 1));
  EXPECT_EQ(next_headings(1), std::vector{Input::up});
  session.set_state(place_body(session.state(), {{5, 5}, {5, 4}}));
  EXPECT_EQ(next_headings(1), std::vector{Input::down});
}

TEST_F(SessionTest, KeepsThePositionBeforeTheLastTick) {
  const State before = session.state();
  session.elapse(100ms);
  EXPECT_EQ(session.previous(), before.position());
}

TEST_F(SessionTest, ADeathShowsAtOnceButKeysMustWaitToDismissIt) {
  next_headings(7);
  EXPECT_FALSE(session.over());
  next_headings(1);
  EXPECT_TRUE(session.over());
  session.set_paused(true);
  EXPECT_FALSE(session.paused());
  session.elapse(Session::settling_time - 1ms);
  EXPECT_FALSE(session.settled());
  session.elapse(1ms);
  EXPECT_TRUE(session.settled());
}

TEST_F(SessionTest, TheLastTickIsDrawnToItsEnd) {
  next_headings(8);
  ASSERT_TRUE(session.over());
  session.elapse(25ms);
  EXPECT_EQ(session.clock().progress(), 0.25);
  session.elapse(10s);
  EXPECT_EQ(session.clock().progress(), 1.0);
}

TEST_F(SessionTest, AReplayThatRanOutGoesOnAfterAWholePeriod) {
  next_headings(2);
  session.start_replay();
  next_headings(3);
  EXPECT_EQ(session.clock().progress(), 1.0);
  session.end_replay();
  EXPECT_EQ(session.previous(), session.state().position());
  session.set_paused(false);
  EXPECT_EQ(session.elapse(99ms), 0);
  EXPECT_EQ(session.elapse(1ms), 1);
}

TEST_F(SessionTest, ALongFramePlaysEachQueuedTurnAndStopsAtTheEnd) {
  session.set_period(5ms);
  press({Input::up, Input::left});
  EXPECT_EQ(session.elapse(15ms), 3);
  EXPECT_EQ(session.previous().head(), (Cell{11, 9}));
  EXPECT_EQ(session.state().head(), (Cell{10, 9}));
  EXPECT_EQ(session.elapse(100ms), 11);
  EXPECT_EQ(session.ticks_played(), 14U);
}

TEST_F(SessionTest, OfPressesDuringACountdownTheLastPossibleOneCounts) {
  session.set_countdown(100ms);
  const auto headings_after = [&](std::initializer_list<Input> keys) {
    session.undo(3);
    session.set_paused(true);
    session.set_paused(false);
    press(keys);
    session.elapse(100ms);
    return next_headings(3);
  };
  EXPECT_EQ(headings_after({Input::up, Input::left, Input::down}), std::vector(3, Input::down));
  EXPECT_EQ(headings_after({Input::up, Input::right}), std::vector(3, Input::right));
  EXPECT_EQ(headings_after({Input::up, Input::left, Input::none}), std::vector(3, Input::up));
}

TEST(Session, ThirtyFramesASecondPlayAndReplaySixtyTicks) {
  Session session{start({.wrap = true}, 1, Manual{}), 16'666'666ns};
  for (int frame = 0; frame < 30; ++frame) session.elapse(33'333'333ns);
  EXPECT_EQ(session.state().tick(), 60);
  session.start_replay();
  for (int frame = 0; frame < 15; ++frame) session.elapse(33'333'333ns);
  EXPECT_EQ(session.state().tick(), 30);
}

TEST(Session, ACountdownAfterAPauseTakesTurnsAndIsOffByDefault) {
  constexpr std::chrono::milliseconds period{100};
  for (const int periods : {0, 3}) {
    Session session{start(classic_rules(), 1), period};
    if (periods > 0) session.set_countdown(periods * period);
    session.set_paused(true);
    session.set_paused(false);
    session.steer(Input::up);
    for (int waited = 0; waited < periods; ++waited) EXPECT_EQ(session.elapse(period), 0);
    EXPECT_EQ(session.elapse(period), 1);
    EXPECT_EQ(session.state().heading(), Input::up);
  }
}

TEST(Session, AReplayGoesOnAsALiveGameFromWhereItStands) {
  constexpr std::chrono::milliseconds period{100};
  Session session{record(start(classic_rules(), 1), {Input::up, Input::left, Input::left}), period};
  session.start_replay();
  session.skip(1);
  session.end_replay();
  EXPECT_TRUE(session.paused());
  session.set_paused(false);
  session.steer(Input::right);
  session.elapse(period);
  EXPECT_EQ(session.history().moves(), (std::vector{Input::up, Input::right}));
}

}  // namespace
}  // namespace souiller::snake
