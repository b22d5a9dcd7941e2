#include "souiller/tiles/formats/layout_text.hpp"
#include "souiller/tiles/solver/advice.hpp"
#include "support/tile_boards.hpp"

namespace souiller::tiles {
namespace {

using namespace std::chrono_literals;

TEST(Game, UndoesInExactReverseOrderBackToTheStartAndRedoes) {
  Game game{tiles::layout("turtle"), 12};
  std::vector<State> states{game.state()};
  for (int turn = 0; turn < 9; ++turn) {
    turn == 4 ? game.reshuffle() : game.play(game.state().moves().front());
    states.push_back(game.state());
  }
  EXPECT_EQ(game.move_at(0), states[0].moves().front());
  EXPECT_EQ(game.move_at(4), std::nullopt);
  for (std::size_t turns = 9; turns-- > 0;) {
    ASSERT_TRUE(game.undo());
    ASSERT_EQ(game.state(), states[turns]);
  }
  EXPECT_FALSE(game.undo());
  while (game.redo())
    ASSERT_EQ(game.state(), states[static_cast<std::size_t>(game.turns_played())]);
  EXPECT_EQ(game.turns_played(), 9);
}

TEST(Game, ANewTurnReplacesThoseUndoneButARefusedOneDoesNot) {
  Game game{drawn({"A  A  A|A"})};
  game.play({1, 2});
  EXPECT_ERROR("no way to win", game.reshuffle());
  ASSERT_TRUE(game.undo());
  EXPECT_ERROR("covered", game.play({0, 1}));
  EXPECT_EQ(game.turns_undone(), 1);
  game.play({1, 3});
  EXPECT_FALSE(game.redo());
}

TEST(Game, RestartsOnTheSameBoardWithTheClockAtZero) {
  const Game fresh{tiles::layout("turtle"), 12, /*solvable=*/false};
  Game game = fresh;
  game.reshuffle();
  game.add_time(1500ms);
  game.add_time(-1s);
  EXPECT_EQ(game.elapsed(), 1500ms);
  game.add_time(std::chrono::milliseconds::max());
  EXPECT_EQ(game.elapsed(), max_elapsed);
  EXPECT_EQ(game.restarted(), fresh);
}

TEST(Game, AReferenceToItsStateFollowsItsTurns) {
  Game game{tiles::layout("turtle"), 12};
  const State& state = game.state();
  for (int turn = 0; turn < 5; ++turn) game.play(state.moves().front());
  game.undo();
  EXPECT_EQ(state.tiles_left(), 136);
}

TEST(Game, AReshuffleDependsOnNeitherTheLayoutsNameNorItsOrder) {
  const std::vector<TilePosition> positions = tiles::layout("turtle").positions();
  Game game{tiles::layout("turtle"), 5};
  Game reversed{Layout{"other", {positions.rbegin(), positions.rend()}}, 5};
  game.reshuffle();
  reversed.reshuffle();
  std::vector<int> faces = reversed.state().faces();
  std::reverse(faces.begin(), faces.end());
  EXPECT_EQ(faces, game.state().faces());
}

TEST(Game, HasALimitToItsReshuffles) {
  Game game{drawn({"A B B A"})};
  for (int turn = 0; turn < max_reshuffles; ++turn) game.reshuffle();
  EXPECT_ERROR("at most 1000 reshuffles", game.reshuffle());
  game.play(game.state().moves().front());
  EXPECT_EQ(game.state().tiles_left(), 2);
}

TEST(Advice, FollowingItWins) {
  Game game{tiles::layout("turtle"), 34'728};
  while (const std::optional<Move> move = advise(game).move) game.play(*move);
  EXPECT_EQ(game.state().status(), Status::won);
}

TEST(Advice, SaysHowManyTurnsBackTheGameWasLost) {
  Game game{drawn({"A  A  A  B  B  C  C  D  D|A"})};
  game.play({3, 4});
  game.play({1, 2});
  EXPECT_EQ(advise(game), (Advice{.solvable = Solvable::no, .turns_back = 1}));
  game.play({5, 6});
  game.play({7, 8});
  EXPECT_EQ(advise(game).turns_back, 3);
}

TEST(Advice, CountsBackNoFurtherThanAReshuffleThatMendedTheGame) {
  Pcg32 rng{7};
  int lost = 0;
  for (int round = 0; round < 20; ++round) {
    Game game{random_layout(rng, 40, {14, 6, 3}), round, /*solvable=*/false};
    game.reshuffle();
    while (game.state().status() == Status::playing) game.play(random_move(game.state(), rng));
    int back = 0;
    while (solve(game.state_after(game.turns_played() - back)).solvable == Solvable::no) ++back;
    EXPECT_EQ(advise(game).turns_back.value_or(0), back);
    lost += back > 0 ? 1 : 0;
  }
  EXPECT_GT(lost, 0);
}

TEST(Advice, KnowsOfADealThatNeverCouldBeWon) {
  Game game{drawn({"C  C  A B A B"})};
  game.play({0, 1});
  EXPECT_EQ(advise(game), (Advice{.solvable = Solvable::no, .never_solvable = true}));
}

TEST(Advice, KeepsAProvenLossWhenTheBudgetRunsOutLookingBack) {
  Game game{tiles::layout("turtle"), 3, /*solvable=*/false};
  while (game.state().status() == Status::playing) game.play(game.state().moves().back());
  EXPECT_EQ(advise(game, /*budget=*/10), Advice{Solvable::no});
}

TEST(Advice, IsNoneAtAllPastTheBudget) {
  EXPECT_EQ(advise(Game{tiles::layout("turtle"), 1}, /*budget=*/10), Advice{});
}

}  // namespace
}  // namespace souiller::tiles
