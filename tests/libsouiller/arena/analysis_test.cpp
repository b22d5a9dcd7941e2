#include "souiller/arena/pilots/analysis.hpp"

#include <cmath>
#include <limits>

#include "souiller/arena/pilots/pilot.hpp"
#include "souiller/arena/rules/territory.hpp"
#include "support/arena_boards.hpp"

namespace souiller::arena {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

double value_of(const Analysis& analysis, Input way) {
  return analysis.values[static_cast<std::size_t>(way)].value();
}

/// Seldom the same for two positions.
double rough_value(const Position& position, int snake) {
  return territory_sizes(position)[static_cast<std::size_t>(snake)] +
         static_cast<double>(position.checksum() % 1024) / 1024;
}

std::vector<Input> ways_of(const Position& position, int snake) {
  std::vector<Input> safe;
  for (const Input way : directions) {
    if (position.is_safe(snake, way)) safe.push_back(way);
  }
  return safe.empty() ? std::vector{position.snake(snake).heading} : safe;
}

/// A duel's minimax for snake 0, with no pruning, no table and no order.
// NOLINTNEXTLINE(misc-no-recursion)
double minimax(const State& state, Input ours, int depth) {
  double worst = infinity;
  for (const Input theirs : ways_of(state, 1)) {
    const State next = step(state, {ours, theirs});
    double best = next.snake(0).alive() && next.over() ? infinity : -infinity;
    if (!next.over()) {
      const Cell a = next.snake(0).head;
      const Cell b = next.snake(1).head;
      const bool may_meet = std::abs(a.x - b.x) + std::abs(a.y - b.y) <= 2;
      const bool is_forced = ways_of(next, 0).size() == 1 && ways_of(next, 1).size() == 1;
      if (depth > 1 || (may_meet && depth > -1)) {
        for (const Input way : ways_of(next, 0)) {
          best = std::max(best, minimax(next, way, is_forced ? depth : depth - 1));
        }
      } else {
        best = rough_value(next, 0);
      }
    }
    worst = std::min(worst, best);
  }
  return worst;
}

/// Positions of duels on 7 x 7, where no more food spawns.
std::vector<State> duels() {
  std::vector<State> all;
  for (std::uint64_t seed = 0; all.size() < 60; ++seed) {
    const Pilot pilot = pilot_named("greedy", seed);
    const State state = play(start({.width = 7, .height = 7, .snakes = 2, .minimum_food = 3}, seed),
                             {pilot, pilot}, 5 + seed % 25);
    if (!state.over() && ways_of(state, 1).size() > 1)
      all.push_back(resume(state.position(), 0, Manual{}));
  }
  return all;
}

TEST(ArenaSearch, EachMovesValueIsThatOfMinimax) {
  for (const State& state : duels()) {
    const Analysis found = analyse(state, 0, {.nodes = 600, .evaluate = rough_value});
    for (const Input way : directions) {
      const double value = value_of(found, way);
      // The pass that was stopped may have found a loss.
      const bool is_lost_later =
          value == -infinity && minimax(state, way, found.depth + 1) == -infinity;
      EXPECT_TRUE(value == minimax(state, way, found.depth) || is_lost_later) << way << '\n'
                                                                              << state.position();
      EXPECT_LE(value, value_of(found, found.move));
    }
  }
}

TEST(ArenaSearch, TheBestLineLeadsToItsValue) {
  for (const bool best_only : {false, true}) {
    for (State state : duels()) {
      const Analysis found =
          analyse(state, 0, {.nodes = 900, .evaluate = rough_value, .best_only = best_only});
      ASSERT_FALSE(found.line.empty());
      EXPECT_EQ(found.line[0][0], found.move);
      for (const Moves& moves : found.line) advance(state, moves);
      const double end = state.winner() == 0 ? infinity : -infinity;
      EXPECT_EQ(state.over() ? end : rough_value(state, 0), value_of(found, found.move));
      EXPECT_EQ(std::count(found.values.begin(), found.values.end(), std::nullopt),
                best_only ? 3 : 0);
    }
  }
}

TEST(ArenaSearch, HasALineWhenItsBudgetEndsJustAsTheBestMoveIsRefuted) {
  const State state = staged({{{{{5, 5}, {5, 6}, {5, 7}}}, {Cells(3, {9, 9})}}},
                             {.walls = {{4, 4}, {5, 3}, {6, 4}}});
  const auto northward = [](const Position& position, int) { return -position.snake(0).head.y; };
  for (int nodes = 0; nodes < 40; ++nodes) {
    const Analysis found =
        analyse(state, 0, {.nodes = nodes, .evaluate = northward, .best_only = true});
    ASSERT_FALSE(found.line.empty()) << nodes;
    EXPECT_EQ(found.line[0][0], found.move);
  }
}

TEST(ArenaSearch, StopsAtItsBudgetButAlwaysLooksOneTurnAhead) {
  const State state = start({}, 1);
  EXPECT_EQ(analyse(state, 0, {.nodes = 1234}).nodes, 1234);
  EXPECT_EQ(analyse(state, 0, {.nodes = 1234, .seconds = 1e9}).nodes, 1234);
  EXPECT_GT(analyse(state, 0, {.nodes = 20'000}).depth, analyse(state, 0, {.nodes = 200}).depth);
  EXPECT_EQ(analyse(state, 0, {.nodes = 0}).depth, 1);
  EXPECT_EQ(analyse(state, 0, {.seconds = 0}).depth, 1);
  EXPECT_EQ(analyse(state, 0, {.keep_searching = [] { return false; }}).depth, 1);
}

TEST(ArenaSearch, WithNoBudgetItLooksNoFurtherAtHeadsThatMayMeet) {
  const State state = staged({{{Cells(3, {4, 4})}, {Cells(3, {5, 5})}}});
  EXPECT_LE(analyse(state, 0, {.nodes = 0}).nodes, 16);
}

TEST(ArenaSearch, RivalsThatNeedNotKillEachOtherAreNoWin) {
  // The rivals die together if both take their first way, and if both take their second.
  const State state =
      staged({{{Cells(3, {9, 9})}, {{{2, 1}, {2, 2}, {2, 3}}}, {{{1, 0}, {0, 0}, {0, 1}}}}},
             {.walls = {{3, 1}}});
  const Analysis found = analyse(state, 0, {.nodes = 0});
  for (const Input way : directions) EXPECT_TRUE(std::isfinite(value_of(found, way))) << way;
}

TEST(ArenaSearch, FindsAWinAndStopsThere) {
  // The rival runs along the edge, and we shut it in.
  const State state =
      staged({{{{{2, 1}, {3, 1}, {4, 1}, {5, 1}, {6, 1}}}, {{{3, 0}, {4, 0}, {5, 0}}}}});
  const Analysis found = analyse(state, 0, {.nodes = 1'000'000});
  EXPECT_EQ(found.move, Input::up);
  EXPECT_EQ(value_of(found, Input::up), infinity);
  EXPECT_EQ(value_of(found, Input::right), -infinity);
  EXPECT_LT(found.nodes, 100);
  EXPECT_EQ(value_of(analyse(state, 1, {.nodes = 0}), Input::left), -infinity);
}

TEST(ArenaSearch, ADrawHasTheValueThatItIsGiven) {
  const State state = staged({{{{{0, 0}, {0, 1}, {0, 2}}}, {{{2, 0}, {3, 0}, {4, 0}}}}});
  const auto value = [&](const SearchOptions& options) {
    return value_of(analyse(state, 0, options), Input::right);
  };
  EXPECT_EQ(value({.nodes = 0, .evaluate = rough_value}), -infinity);
  EXPECT_EQ(value({.nodes = 0, .evaluate = rough_value, .draw = -7.5}), -7.5);
  EXPECT_EQ(value({.nodes = 0, .draw = -infinity}), -infinity);
  EXPECT_TRUE(std::isfinite(value({.nodes = 0})));
}

TEST(ArenaSearch, AnInfiniteEvaluationIsNoWin) {
  const auto hopeful = [](const Position&, int) { return infinity; };
  const Analysis found = analyse(start({}, 1), 0, {.nodes = 500, .evaluate = hopeful});
  EXPECT_EQ(value_of(found, found.move), 1e12);
}

TEST(ArenaSearch, ADeadSnakeHasNoValues) {
  const State state = after(staged({{{Cells(3, {0, 0})}, {Cells(3, {3, 3})}}}), "^^");
  EXPECT_EQ(analyse(state, 0, {.nodes = 9}), Analysis{});
}

TEST(ArenaSearch, BadArgumentsAreRefused) {
  const State state = start({}, 1);
  EXPECT_ERROR("no budget", analyse(state, 0, {}));
  EXPECT_ERROR("no budget", search(state, 0, {}));
  EXPECT_ERROR("nodes is -1", analyse(state, 0, {.nodes = -1}));
  EXPECT_ERROR("seconds is", analyse(state, 0, {.seconds = std::nan("")}));
  EXPECT_ERROR("draw is NaN", analyse(state, 0, {.nodes = 1, .draw = std::nan("")}));
  EXPECT_ERROR("no snake 4", analyse(state, 4, {.nodes = 1}));
  const auto broken = [](const Position&, int) { return std::nan(""); };
  EXPECT_ERROR("gave NaN", analyse(state, 0, {.nodes = 1, .evaluate = broken}));
}

/// What `search` plays for snake 0 on so many positions.
Input searched(const Position& position, int budget) {
  return search(position, 0, [&] { return budget-- > 0; });
}

TEST(ArenaSearch, PrefersARivalsGuessToCertainDeath) {
  const SnakeSetup rival{{{2, 2}, {3, 2}, {4, 2}, {5, 2}, {6, 2}}};
  const Cells body{{0, 2}, {0, 3}, {0, 4}, {0, 5}};
  EXPECT_EQ(searched(staged({{{body, 1}, rival}, {{{1, 2}}}}), 0), Input::right);
  EXPECT_EQ(searched(staged({{{body, 10}, rival}, {}, {{0, 1}}}), 0), Input::right);

  // Up is a dead end, which kills later than a head-on would.
  const Rules walled{.width = 7, .height = 7, .walls = {{1, 0}, {1, 1}}};
  for (const int budget : {100, 400, 5000}) {
    EXPECT_EQ(searched(staged({{{body}, rival}}, walled), budget), Input::right) << budget;
  }
}

TEST(ArenaSearch, TakesTheLostMoveThatFewestRepliesPunish) {
  // Both rivals can meet us if we go up, and only the first if we go right.
  const State state = staged({{{{{3, 3}, {3, 4}, {3, 5}}},
                               {{{4, 2}, {5, 2}, {6, 2}, {6, 1}}},
                               {{{3, 1}, {2, 1}, {1, 1}, {0, 1}}}}},
                             {.width = 7, .height = 7, .walls = {{2, 3}}});
  EXPECT_EQ(searched(state, 0), Input::right);
}

TEST(ArenaSearch, WithNoSafeMoveEntersASnakeThatIsAboutToStarve) {
  const State state = staged({{{{{0, 0}, {0, 1}, {0, 2}}}, {{{1, 1}, {1, 0}, {2, 0}}, 1}}});
  ASSERT_EQ(state.safe_inputs(0), 0U);
  EXPECT_EQ(searched(state, 0), Input::right);
}

}  // namespace
}  // namespace souiller::arena
