#include <random>

#include "souiller/arena/formats/save.hpp"
#include "support/arena_boards.hpp"
#include "support/game_contract.hpp"

namespace souiller::test {
namespace {

template <auto Start>
struct ArenaGame {
  using State = arena::State;
  static State start(std::uint64_t seed) { return Start(seed); }
  static arena::Moves choose(const State& state, Pcg32& rng) { return arena::wander(state, rng); }
};

// The rules vary, so that a rollback also assigns between boards of different shapes.
arena::State start_varied(std::uint64_t seed) {
  if (seed % 2 == 0) return arena::start(arena::every_extra_rule(), Xoshiro256StarStar{seed});
  return arena::start(arena::battlesnake_rules(seed == 3 ? "royale" : "standard"), seed);
}

auto arena_with_own_plug_ins(std::uint64_t seed) {
  return arena::start({.width = 7, .height = 7}, std::mt19937{static_cast<std::uint32_t>(seed)},
                      [](const auto& position, auto& rng) -> std::optional<Cell> {
                        return position.nth_free(uniform_below(rng, position.free_count()) / 2);
                      });
}

using ArenaGames = testing::Types<ArenaGame<start_varied>, ArenaGame<arena_with_own_plug_ins>>;

}  // namespace

INSTANTIATE_TYPED_TEST_SUITE_P(Arena, GameContract, ArenaGames, );

}  // namespace souiller::test
