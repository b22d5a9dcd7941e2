#include <random>

#include "souiller/snake/formats/save.hpp"
#include "support/game_contract.hpp"
#include "support/snake_boards.hpp"

namespace souiller::test {
namespace {

template <auto Start>
struct SnakeGame {
  using State = snake::State;
  static State start(std::uint64_t seed) { return Start(seed); }
  static snake::Input choose(const State& state, Pcg32& rng) { return snake::wander(state, rng); }
};

snake::State start_souiller(std::uint64_t seed) {
  return snake::start(snake::souiller_rules(3), seed, snake::Fair{});
}

// The size varies, so that a rollback also assigns between boards of different sizes.
snake::State start_small_board(std::uint64_t seed) {
  const int width = 4 + static_cast<int>(seed % 3);
  return snake::start({.width = width, .height = 5, .wrap = true, .meals_per_dropping = 2},
                      Xoshiro256StarStar{seed});
}

auto start_with_own_plug_ins(std::uint64_t seed) {
  const std::vector<int> divisors{1, 2};
  return snake::start(
      snake::classic_rules(6, 6), std::mt19937{static_cast<std::uint32_t>(seed)},
      [divisors](const snake::Position& position, auto& rng) -> std::optional<Cell> {
        return position.nth_free(uniform_below(rng, position.free_count()) / divisors[1]);
      });
}

using SnakeGames = testing::Types<SnakeGame<start_souiller>, SnakeGame<start_small_board>,
                                  SnakeGame<start_with_own_plug_ins>>;

}  // namespace

INSTANTIATE_TYPED_TEST_SUITE_P(Snake, GameContract, SnakeGames, );

}  // namespace souiller::test
