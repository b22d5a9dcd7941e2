#include <map>
#include <set>

#include "allocations.hpp"
#include "souiller/snake/placement/crowded.hpp"
#include "souiller/snake/rules/edit.hpp"
#include "support/errors.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

TEST(Moves, AreEveryDirectionButBackUntilTheEnd) {
  const State first = staged({"...", ".0.", "..."});
  for (const State& state : {first, after(first, "^"), after(first, "v"), after(first, "^<")}) {
    std::vector<Input> expected(directions.begin(), directions.end());
    std::erase(expected, opposite(state.heading()));
    EXPECT_THAT(state.moves(), testing::ElementsAreArray(expected));
  }
  EXPECT_TRUE(after(first, "^^").moves().empty());
}

TEST(Key, IgnoresTheTickTheScoreAndTheWayThere) {
  const State first = staged({"10*...", "......", "......"});
  const State fed = grow(after(first, ">v>>"), -1);
  const State unfed = after(place_food(first, std::nullopt), "v>>>");
  ASSERT_EQ(body_of(fed), body_of(unfed));
  EXPECT_EQ(fed.key(), unfed.key());
  EXPECT_EQ(fed.key(), after(fed, "v<^>").key());
  EXPECT_NE(fed.position(), unfed.position());
}

/// All that decides how a position plays on, under one set of rules.
std::string future_of(const Position& position) {
  std::string text = to_string(position);
  for (const Cell cell : position.body()) text += to_string(cell);
  for (const int number : {position.time_left(), position.growth_owed(), position.droppings_owed(),
                           position.meals_until_dropping(), static_cast<int>(position.status())}) {
    text += ' ' + std::to_string(number);
  }
  return text;
}

TEST(Key, IsEqualExactlyForPositionsThatPlayOnAlikeAndEqualityFollowsTheChecksum) {
  Pcg32 rng{1};
  for (const Rules& rules :
       {Rules{.width = 2, .height = 4, .wrap = true}, Rules{.width = 3, .height = 3, .wrap = true},
        Rules{.width = 9, .height = 5, .meals_per_dropping = 2, .time_limit = 30}}) {
    std::map<std::string, std::uint64_t> keys;
    std::map<std::uint64_t, Position> by_key;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      for (State state = start(rules, seed); !state.over() && state.tick() < 60;) {
        advance(state, wander(state, rng));
        ASSERT_EQ(keys.emplace(future_of(state), state.key()).first->second, state.key()) << state;
        const Position& twin = by_key.emplace(state.key(), state).first->second;
        ASSERT_EQ(twin == state.position(), twin.checksum() == state.position().checksum());
      }
    }
    EXPECT_EQ(by_key.size(), keys.size());
  }
}

TEST(Equality, TellsBodiesOnTheSameCellsApart) {
  const Position one = drawn({"012", "543", "678"});
  const Position other = drawn({"012", "763", "854"});
  EXPECT_NE(one, other);
  EXPECT_NE(one.key(), other.key());
}

TEST(Key, AndEqualityAllocateNothing) {
  const State state = resume(crowded(souiller_rules(), 500), 1);
  const State twin = resume(crowded(souiller_rules(), 500), 1);
  bool agree = false;
  EXPECT_EQ(
      bench::allocations_of([&] { agree = state == twin && state.key() == twin.key(); }).count, 0U);
  EXPECT_TRUE(agree);
}

int reachable_cell_by_cell(const Position& position, Cell start) {
  std::set<Cell> seen;
  for (std::vector<Cell> waiting{start}; !waiting.empty();) {
    const Cell cell = waiting.back();
    waiting.pop_back();
    if (!position.is_free(cell) || !seen.insert(cell).second) continue;
    for (const Input way : directions)
      waiting.push_back(position.neighbour(cell, way).value_or(cell));
  }
  return static_cast<int>(seen.size());
}

TEST(Reachable, AndTheFreeBitsAgreeWithTheCells) {
  Pcg32 rng{1};
  for (const int width : {2, 3, 39, 63, 64, 65, 128, 130}) {
    for (const bool wrap : {false, true}) {
      const int height = width == 64 ? 8 : 2 + uniform_below(rng, 7);
      const Position position =
          crowded({.width = width, .height = height, .wrap = wrap}, width * height * 7 / 10);
      const std::span<const std::uint64_t> bits = position.free_bits();
      for (int index = 0; index < std::ssize(bits) * 64; ++index) {
        const Cell cell{index % width, index / width};
        const bool bit = (bits[static_cast<std::size_t>(index / 64)] >> index % 64 & 1) != 0;
        ASSERT_EQ(bit, position.is_free(cell));
        if (index % 23 != 0) continue;
        ASSERT_EQ(reachable(position, cell), reachable_cell_by_cell(position, cell))
            << cell << position;
      }
    }
  }
}

}  // namespace
}  // namespace souiller::snake
