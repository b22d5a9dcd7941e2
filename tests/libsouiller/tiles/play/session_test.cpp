#include "souiller/tiles/play/session.hpp"

#include <set>

#include <gtest/gtest.h>

#include "rows_of_tiles.hpp"
#include "souiller/random/pcg32.hpp"
#include "souiller/tiles/rules/step.hpp"

namespace souiller::tiles {
namespace {

using Tiles = std::vector<int>;
using namespace std::chrono_literals;

class Clicks : public testing::Test {
 protected:
  Effect left(std::optional<int> tile = {}) { return session.click(Click::left, tile); }
  Effect right() { return session.click(Click::right); }

  /// Leaves "abab", where no move is left.
  void lose() {
    session = Session{Game{rows_of_tiles({"cababc"})}};
    session.select({0, 5});
    left();
    ASSERT_EQ(session.state().status(), Status::stuck);
  }

  // Free: a 0, 2, 3 and 6; b 5 and 8; c 9; d 11.
  Session session{Game{rows_of_tiles({"aca",  //
                                      "adb",  //
                                      "aeb",  //
                                      "ced"})}};
};

TEST_F(Clicks, LeftSelectsATileThenItsMatchAndAThirdRemovesThem) {
  EXPECT_EQ(left(0), Effect::select);
  EXPECT_EQ(left(3), Effect::select_match);
  EXPECT_EQ(session.selection(), (Tiles{0, 3}));
  EXPECT_EQ(session.state().tiles_left(), 12);
  EXPECT_EQ(left(), Effect::remove);
  EXPECT_EQ(session.state().gone_tiles(), (Tiles{0, 3}));
  EXPECT_EQ(session.selection(), Tiles{});
}

TEST_F(Clicks, ASettingRemovesThemAtTheSecondClick) {
  session.set_two_clicks(true);
  left(0);
  EXPECT_EQ(left(3), Effect::remove);
  left(5);
  EXPECT_EQ(right(), Effect::select_match);  // The right button never removes.
  EXPECT_EQ(left(), Effect::remove);
  EXPECT_EQ(session.state().gone_tiles(), (Tiles{0, 3, 5, 8}));
}

TEST_F(Clicks, LeftOnTheSelectedTileLetsItGoAndOnAnotherFaceTakesThat) {
  left(0);
  EXPECT_EQ(left(5), Effect::select_instead);
  EXPECT_EQ(left(), Effect::none);
  EXPECT_EQ(session.selection(), Tiles{5});
  EXPECT_EQ(left(5), Effect::deselect);
  EXPECT_EQ(session.selection(), Tiles{});
}

TEST_F(Clicks, BothButtonsClearOneTileOrTwo) {
  EXPECT_EQ(session.click(Click::both, 0), Effect::none);
  left(0);
  EXPECT_EQ(session.click(Click::both, 2), Effect::deselect);
  session.select({0, 2});
  EXPECT_EQ(session.click(Click::both), Effect::deselect);
  EXPECT_EQ(session.selection(), Tiles{});
  EXPECT_EQ(session.state().tiles_left(), 12);
}

TEST_F(Clicks, RightSelectsEachFreeMatchInTurn) {
  left(3);
  for (const int match : {6, 0, 2, 6}) {
    EXPECT_EQ(right(), Effect::select_match);
    EXPECT_EQ(session.selection(), (Tiles{3, match}));
  }
  session.select({5, 8});
  EXPECT_EQ(right(), Effect::no_other_match);
  session.click(Click::both);
  left(9);
  EXPECT_EQ(right(), Effect::no_match);
  EXPECT_EQ(session.selection(), Tiles{9});
}

TEST_F(Clicks, RightShowsEachSetThenSaysThatThereAreNoMore) {
  for (int round = 0; round < 2; ++round) {
    for (const Tiles& set : {Tiles{0, 2, 3, 6}, Tiles{5, 8}}) {
      EXPECT_EQ(right(), Effect::show_set);
      EXPECT_EQ(session.shown_set(), set);
    }
    EXPECT_EQ(right(), Effect::no_more_sets);
    EXPECT_EQ(session.shown_set(), Tiles{});
  }
}

TEST_F(Clicks, LeftEndsTheCycleOfSets) {
  right();
  EXPECT_EQ(left(), Effect::end_sets);
  EXPECT_EQ(session.shown_set(), Tiles{});
  right();
  EXPECT_EQ(left(2), Effect::select);
  EXPECT_EQ(session.shown_set(), Tiles{});
}

TEST_F(Clicks, BlockedTilesNeverReactToThePointer) {
  EXPECT_EQ(left(1), Effect::not_free);
  EXPECT_EQ(session.selection(), Tiles{});
  left(9);
  EXPECT_EQ(left(1), Effect::not_free);  // Though it matches.
  EXPECT_EQ(session.selection(), Tiles{9});
  EXPECT_THROW(session.select({9, 1}), Error);
  EXPECT_THROW(left(12), Error);
}

TEST_F(Clicks, NoSelectionSurvivesUndoToAllowAnIllegalMatch) {
  session.select({0, 3});
  left();
  left(1);  // Free only since that move.
  EXPECT_TRUE(session.undo());
  EXPECT_EQ(session.selection(), Tiles{});
  EXPECT_EQ(left(9), Effect::select);
  EXPECT_FALSE(session.undo());
  EXPECT_EQ(session.selection(), Tiles{});
}

TEST_F(Clicks, UndoAndTryAgainWorkAfterLosing) {
  lose();
  EXPECT_EQ(right(), Effect::no_moves);
  EXPECT_TRUE(session.undo());
  EXPECT_EQ(session.state().status(), Status::playing);
  EXPECT_TRUE(session.redo());
  session.restart();
  EXPECT_EQ(session.state().tiles_left(), 6);
  EXPECT_EQ(left(0), Effect::select);
}

TEST_F(Clicks, ADeadEndDoesNotEndAGameThatAShuffleCanSave) {
  lose();
  session.reshuffle();
  for (int move = 0; move < 2; ++move) {
    session.select(session.state().moves().at(0));
    left();
  }
  EXPECT_EQ(session.state().status(), Status::won);
  EXPECT_EQ(right(), Effect::none);
  EXPECT_THROW(session.reshuffle(), Error);
}

TEST_F(Clicks, TheClockLosesNoFractionsAndStopsAtAWin) {
  session = Session{Game{rows_of_tiles({"aa"})}};
  for (int frame = 0; frame < 10; ++frame) session.elapse(16'700us);
  session.elapse(-1s);
  session.select({0, 1});
  left();
  session.elapse(1s);
  EXPECT_EQ(session.game().elapsed(), 167ms);
}

/// The moves among the sets of one whole cycle, from a copy of the session.
std::size_t moves_shown(Session session) {
  session.click(Click::both);
  std::size_t moves = 0;
  while (session.click(Click::right) == Effect::show_set) {
    moves += session.shown_set().size() * (session.shown_set().size() - 1) / 2;
  }
  return moves;
}

TEST_F(Clicks, NoMoreMovesIsNeverSaidWhileMovesRemain) {
  Pcg32 rng{1};
  std::set<Effect> seen;
  session = Session{Game{slab("slab"), 1, false}};
  for (int turn = 0; turn < 6'000; ++turn) {
    const auto click = static_cast<Click>(uniform_below(rng, 9) / 4);
    const Tiles free = session.state().free_tiles();
    const int tile =
        turn % 4 == 0 || free.empty() ? turn % 144 : free[uniform_below(rng, free.size())];
    const Effect foretold = session.effect_of(click, tile);
    ASSERT_EQ(session.click(click, tile), foretold);
    seen.insert(foretold);

    const std::size_t moves = session.state().moves().size();
    ASSERT_EQ(moves_shown(session), moves);
    if (foretold == Effect::no_moves) {
      ASSERT_EQ(moves, 0U);
    }
    if (foretold == Effect::no_moves || free.empty()) {
      session = Session{Game{slab("slab"), turn, false}};
    }
    if (turn % 50 == 0) turn % 100 == 0 ? session.undo() : session.redo();
    for (const int selected : session.selection()) ASSERT_TRUE(session.state().is_free(selected));
  }
  EXPECT_EQ(seen.size(), static_cast<std::size_t>(Effect::no_moves) + 1);
}

}  // namespace
}  // namespace souiller::tiles
