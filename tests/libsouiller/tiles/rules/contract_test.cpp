#include <random>

#include "souiller/tiles/formats/layout_text.hpp"
#include "souiller/tiles/formats/save.hpp"
#include "support/game_contract.hpp"
#include "support/tile_boards.hpp"

namespace souiller::test {
namespace {

template <auto Deal>
struct TileGame {
  using State = tiles::State;
  static State start(std::uint64_t seed) { return Deal(seed); }
  static tiles::Move choose(const State& state, Pcg32& rng) { return random_move(state, rng); }
};

tiles::State deal_turtle(std::uint64_t seed) {
  return deal(tiles::layout("turtle"), static_cast<int>(seed));
}

// The layout varies, so that a rollback also assigns between different ones.
tiles::State deal_with_own_generator(std::uint64_t seed) {
  Pcg32 layout_rng{seed};
  std::mt19937 rng{static_cast<std::uint32_t>(seed)};
  return deal(tiles::random_layout(layout_rng, 30, {16, 6, 3}), rng);
}

using TileGames = testing::Types<TileGame<deal_turtle>, TileGame<deal_with_own_generator>>;

}  // namespace

INSTANTIATE_TYPED_TEST_SUITE_P(Tiles, GameContract, TileGames, );

}  // namespace souiller::test
