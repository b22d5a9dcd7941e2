#include "souiller/tiles/play/cursor.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "tiles/rules/shape.hpp"

namespace souiller::tiles {
namespace {

/// The free tile whose offset from `place` costs least.
template <class Cost>
std::optional<int> cheapest_free_tile(const State& state, Cell place, Cost cost) {
  const auto cost_of = [&](int tile) {
    const TilePosition position = state.layout().positions()[detail::at(tile)];
    return cost(std::int64_t{position.x} - place.x, std::int64_t{position.y} - place.y);
  };
  const std::vector<int> tiles = state.free_tiles();
  if (tiles.empty()) return std::nullopt;
  return *std::min_element(tiles.begin(), tiles.end(),
                           [&](int a, int b) { return cost_of(a) < cost_of(b); });
}

}  // namespace

std::optional<int> free_tile_near(const State& state, Cell place) {
  return cheapest_free_tile(
      state, place, [](std::int64_t x, std::int64_t y) { return std::abs(x) + std::abs(y); });
}

std::optional<int> free_tile_after(const State& state, Cell place, Arrow arrow) {
  const int sense = arrow == Arrow::right || arrow == Arrow::down ? 1 : -1;
  if (arrow == Arrow::left || arrow == Arrow::right) {
    return cheapest_free_tile(state, place, [sense](std::int64_t x, std::int64_t y) {
      const bool behind = (y != 0 ? y : x) * sense <= 0;
      return std::tuple{behind, y * sense, x * sense};
    });
  }
  return cheapest_free_tile(state, place, [sense](std::int64_t x, std::int64_t y) {
    return std::tuple{y * sense <= 0, y == 0, y * sense + std::abs(x), std::abs(x)};
  });
}

}  // namespace souiller::tiles
