#include "souiller/arena/play/session.hpp"

#include "support/arena_boards.hpp"

namespace souiller::arena {
namespace {

using namespace std::chrono_literals;

TEST(ArenaSession, AFirstKeyCountsWhicheverWayItIs) {
  Session session{start({.snakes = 1, .solo = true, .starts = {{5, 0}}}, 1), 100ms};
  session.steer(0, Input::down);
  session.elapse(100ms);
  session.steer(0, Input::up);
  session.elapse(100ms);
  EXPECT_EQ(session.state().snake(0).head, (Cell{5, 2}));
}

TEST(ArenaSession, EachPlayerHasAQueueAndAPilotPlaysTheRestWhileItLives) {
  int calls = 0;
  const Pilot upwards = [&](const Position& /*position*/, int /*snake*/) {
    ++calls;
    return Input::up;
  };
  const Scene scene{{{{{1, 3}, {0, 3}}}, {{{3, 0}, {4, 0}}}, {{{5, 3}, {6, 3}}}}};
  Session session{staged(scene), 100ms, {{}, upwards}};
  for (const Input key : {Input::left, Input::up, Input::left}) session.steer(0, key);
  session.steer(1, Input::down);
  session.steer(2, Input::down);
  session.elapse(100ms);
  EXPECT_EQ(session.event_cells(1).crash, (Cell{3, -1}));
  session.elapse(100ms);
  EXPECT_EQ(session.history().moves(),
            (std::vector{Moves{Input::up, Input::up, Input::down}, Moves{Input::left}}));
  EXPECT_EQ(calls, 1);
  EXPECT_ERROR("no snake 3", session.steer(3, Input::up));
}

TEST(ArenaSession, StartsWithACountdownInWhichTheLastKeyCounts) {
  Session session{start(arcade_rules(), 1), 100ms};
  session.start_countdown(300ms);
  for (const Input key : {Input::up, Input::left, Input::none}) session.steer(0, key);
  for (int beat = 0; beat < 3; ++beat) EXPECT_EQ(session.elapse(100ms), 0);
  EXPECT_EQ(session.queued_turn(0), Input::left);
  EXPECT_EQ(session.queued_turn(1), Input::none);
  session.elapse(100ms);
  EXPECT_EQ(session.queued_turn(0), Input::none);
  session.elapse(100ms);
  EXPECT_EQ(session.state().snake(0).head, (Cell{8, 10}));
}

TEST(ArenaSession, GoesOnFromAnEditAfterAWholePeriodAndTakesAnotherPilot) {
  Session session{start(arcade_rules(5, 5), 1), 100ms};
  while (!session.settled()) session.elapse(100ms);
  session.set_state(place_body(session.state(), 0, Cells(3, {2, 2})));
  session.set_pilot(0, [](const Position& /*position*/, int /*snake*/) { return Input::down; });
  EXPECT_FALSE(session.over() || session.settled());
  EXPECT_EQ(session.elapse(99ms), 0);
  session.set_state(grow(session.state(), 0, 1));
  EXPECT_EQ(session.elapse(1ms), 1);
  EXPECT_EQ(session.history().moves(), std::vector{Moves{Input::down}});
}

TEST(ArenaSession, AnExtraLifeForgetsTheDeadSnakesKeysAndMayBeginWithACountdown) {
  Session session{staged({{{{{3, 0}, {2, 0}}}}}, {.solo = true}), 100ms};
  for (const Input key : {Input::up, Input::left}) session.steer(0, key);
  session.elapse(100ms);
  session.start_countdown(200ms);
  session.set_state(place_body(session.state(), 0, {{3, 3}, {3, 4}}));
  session.elapse(100ms);
  session.set_paused(true);
  session.set_paused(false);
  EXPECT_EQ(session.elapse(100ms), 0);
  session.elapse(100ms);
  EXPECT_EQ(session.state().snake(0).head, (Cell{3, 2}));
}

/// A game of one's own: the snake comes back once.
struct TwoLives {
  using Move = Moves;
  static void fields(auto& game, auto&& field) {
    field("board", game.board);
    field("spare", game.spare);
  }
  friend void advance(TwoLives& game, const Moves& moves) {
    arena::advance(game.board, moves);
    if (game.over() && std::exchange(game.spare, false)) {
      game.board = place_body(game.board, 0, Cells(3, game.board.rules().starts[0]));
    }
  }
  [[nodiscard]] bool over() const { return board.over(); }
  [[nodiscard]] const Position& position() const { return board; }
  bool operator==(const TwoLives&) const = default;

  State board;
  bool spare = true;
};

TEST(ArenaSession, PlaysAGameOfYourOwn) {
  BasicSession session{TwoLives{start(arcade_rules(5, 5), 1)}, 100ms};
  while (!session.over()) session.elapse(100ms);
  EXPECT_EQ(session.ticks_played(), 6U);
}

}  // namespace
}  // namespace souiller::arena
