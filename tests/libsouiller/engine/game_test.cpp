#include <memory>

#include <gmock/gmock.h>

#include "souiller/engine/check.hpp"
#include "souiller/engine/search.hpp"
#include "support/nim.hpp"

namespace souiller::engine {
namespace {

using test::Nim;
using testing::ElementsAre;
using testing::HasSubstr;

/// Its Move brings std::advance into view, and it has no `advance` of its own.
struct Frozen {
  using Move = std::pair<int, int>;
  [[nodiscard]] static bool over() { return false; }
  [[nodiscard]] static std::uint64_t checksum() { return 0; }
  bool operator==(const Frozen&) const = default;
};

static_assert(GameWithMoves<Nim> && !Game<int> && !Game<Frozen>);

TEST(Engine, StepLeavesItsArgumentUntouched) {
  Nim start;  // Not const, or nothing could touch it.
  EXPECT_EQ(step(start, 3).stones, 18);
  EXPECT_EQ(start.stones, 21);
}

TEST(CheckGame, PassesASoundGameEvenIfItIsOver) {
  EXPECT_THAT(check_game(Nim{}, 1), testing::IsEmpty());
  EXPECT_THAT(check_game(Nim{0}, 1), testing::IsEmpty());
}

struct Sharing : Nim {
  std::shared_ptr<int> taken = std::make_shared<int>();
  friend void advance(Sharing& game, int take) { *game.taken += take; }
  [[nodiscard]] std::uint64_t checksum() const { return static_cast<std::uint64_t>(*taken); }
  bool operator==(const Sharing& other) const { return *taken == *other.taken; }
};

/// Every `Period`-th move in the whole program takes a stone more.
template <int Period>
struct Counting : Nim {
  friend void advance(Counting& game, int take) {
    static int calls = 0;
    game.stones -= take + (++calls % Period == 0 ? 1 : 0);
  }
};

struct Turns : Nim {
  int turns = 0;
  friend void advance(Turns& game, int take) {
    game.stones -= take;
    ++game.turns;
  }
};

struct NarrowChecksum : Turns {
  bool operator==(const NarrowChecksum& other) const {
    return stones == other.stones && turns == other.turns;
  }
};

struct WideChecksum : Turns {
  [[nodiscard]] std::uint64_t checksum() const {
    return static_cast<std::uint64_t>(stones) * 100 + static_cast<std::uint64_t>(turns);
  }
};

/// Neither `==` nor the checksum knows the last move, which the next one depends on.
struct Forgetful : Nim {
  int last = 0;
  friend void advance(Forgetful& game, int take) {
    game.stones -= take + std::exchange(game.last, take);
  }
};

struct Stuck : Nim {
  [[nodiscard]] std::vector<int> moves() const {
    return stones > 9 ? Nim::moves() : std::vector<int>{};
  }
};

struct NeverEqual : Nim {
  bool operator==(const NeverEqual& other) const { return this == &other; }
};

struct Copied : Nim {
  friend void advance(Copied game, int take) { game.stones -= take; }
};

TEST(CheckGame, NamesEachWayToBreakTheContract) {
  EXPECT_THAT(check_game(Sharing{}), ElementsAre(HasSubstr("copies share changing data")));
  EXPECT_THAT(check_game(Counting<2>{}), ElementsAre(HasSubstr("hidden state")));
  EXPECT_THAT(check_game(Counting<500>{}), testing::Contains(HasSubstr("hidden state")));
  EXPECT_THAT(check_game(NarrowChecksum{}),
              ElementsAre(HasSubstr("unequal games had the same checksum")));
  EXPECT_THAT(check_game(WideChecksum{}),
              ElementsAre(HasSubstr("equal games had different checksums")));
  EXPECT_THAT(check_game(Forgetful{}), ElementsAre(HasSubstr("played on differently")));
  EXPECT_THAT(check_game(Copied{}), ElementsAre(HasSubstr("no move had changed the game")));
  EXPECT_THAT(check_game(Stuck{}), ElementsAre(HasSubstr("moves() was empty")));
  EXPECT_THAT(check_game(NeverEqual{}), ElementsAre(HasSubstr("At turn 0, a copy was not equal")));
}

TEST(BestMove, LooksAsDeepAsItIsToldAndPrefersTheSoonerOfEqualLines) {
  // Only 3 and 3 reach 15 in two moves, and the first of them looks the worst.
  const auto value = [](const Nim& game) { return game.stones == 15 ? 100 : game.stones; };
  EXPECT_EQ(best_move(Nim{}, 1, value), 1);
  EXPECT_EQ(best_move(Nim{}, 2, value), 3);
  EXPECT_EQ(best_move(Nim{3}, 3, [](const Nim& game) { return game.stones == 0; }), 3);
  EXPECT_EQ(best_move(Nim{0}, 2, value), std::nullopt);
}

}  // namespace
}  // namespace souiller::engine
