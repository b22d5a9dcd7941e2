#include "souiller/engine/history.hpp"

#include "souiller/checksum.hpp"
#include "souiller/random/draw.hpp"
#include "souiller/random/pcg32.hpp"
#include "support/errors.hpp"
#include "support/nim.hpp"

namespace souiller::engine {
namespace {

/// Depends on every move and their order. It counts its moves and its instances, and refuses a
/// move of 0 as well as two of 9 in a row.
struct Chain {
  using Move = int;
  static inline std::size_t advances = 0;
  static inline std::size_t instances = 0;

  Chain() { ++instances; }
  Chain(const Chain& other) : sum(other.sum), last(other.last) { ++instances; }
  Chain& operator=(const Chain&) = default;
  ~Chain() { --instances; }

  friend void advance(Chain& game, Move move) {
    ++advances;
    game.sum.add(move);
    if (move == 0 || (move == 9 && game.last == 9)) throw Error("illegal");
    game.last = move;
  }
  [[nodiscard]] static bool over() { return false; }
  [[nodiscard]] std::uint64_t checksum() const { return sum.value(); }
  bool operator==(const Chain& other) const { return checksum() == other.checksum(); }

  Checksum sum;
  int last = 0;
};

Chain chain_after(const std::vector<int>& moves, std::size_t turns) {
  Chain game;
  for (std::size_t turn = 0; turn < turns; ++turn) advance(game, moves[turn]);
  return game;
}

TEST(History, GoesAsAListOfMovesDoes) {
  Pcg32 rng{1};
  for (const std::size_t spacing : {1U, 20U, 64U, 2048U}) {
    History history{Chain{}, {}, spacing};
    std::vector<int> moves;
    std::size_t played = 0;
    for (int round = 0; round < 3000; ++round) {
      const int choice = uniform_below(rng, 100);
      const int move = 1 + uniform_below(rng, 8);
      const std::size_t back = std::min(played, uniform_below(rng, std::size_t{40}));
      if (choice < 75) {
        history.play(move);
        moves.resize(played++);
        moves.push_back(move);
      } else if (choice < 83) {
        ASSERT_EQ(history.undo(), played > 0);
        played -= played > 0 ? 1 : 0;
      } else if (choice < 88) {
        ASSERT_EQ(history.redo(), played < moves.size());
        played = std::min(played + 1, moves.size());
      } else if (choice < 98 && back > 0) {
        history.amend(played - back, move);
        moves[played - back] = move;
        moves.resize(played);
      } else {
        history.go_to(uniform_below(rng, moves.size() + 1));
        history.go_to(played = moves.size() - std::min(back, moves.size()));
      }
      const std::size_t any = uniform_below(rng, moves.size() + 1);
      ASSERT_EQ(history.moves(), moves);
      ASSERT_TRUE(history.state() == chain_after(moves, played)) << spacing << ' ' << round;
      ASSERT_TRUE(history.state_after(any) == chain_after(moves, any)) << spacing << ' ' << round;
    }
    EXPECT_GT(moves.size(), 150U);
  }
}

template <class Work>
std::size_t advances_of(Work work) {
  Chain::advances = 0;
  work();
  return Chain::advances;
}

TEST(History, GoingBackCostsLittleHoweverLongTheGame) {
  History history{Chain{}};
  for (int turn = 0; turn < 100'000; ++turn) {
    history.play(1);
    if (turn < 8 || turn % 101 != 0) continue;
    ASSERT_LT(advances_of([&] { history.amend(history.turns_played() - 8, 2); }), 16U);
  }
  EXPECT_LT(Chain::instances, 100'000 / History<Chain>::default_spacing + 20);

  std::size_t total = 0;
  for (int undone = 0; undone < 10'000; ++undone) {
    const std::size_t advances = advances_of([&] { history.undo(); });
    ASSERT_LT(advances, History<Chain>::default_spacing);
    total += advances;
  }
  EXPECT_LT(total, 10'000U * 20);
}

TEST(History, AnErrorChangesNothing) {
  History history{Chain{}, {1, 9, 2, 3}};
  history.go_to(3);
  const History before = history;
  EXPECT_ERROR("illegal", history.play(0));
  EXPECT_ERROR("illegal", history.amend(0, 9));
  EXPECT_ERROR("turn 3 has not been played: 3 have", history.amend(3, 1));
  EXPECT_ERROR("the number of turns is 5; it must be from 0 to 4", history.go_to(5));
  EXPECT_ERROR("from 0 to 4", history.state_after(5));
  EXPECT_TRUE(history == before && history.state() == before.state());
}

TEST(History, AMoveAfterTheEndWaitsForAnAmendThatNeedsIt) {
  History history{test::Nim{3}};
  history.play(3);
  history.play(1);
  EXPECT_EQ(history.state().stones, 0);
  history.amend(0, 1);
  EXPECT_EQ(history.state().stones, 1);
}

}  // namespace
}  // namespace souiller::engine
