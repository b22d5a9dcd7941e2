// Small tile boards for tests: drawn, or random.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "souiller/random/pcg32.hpp"
#include "souiller/tiles/rules/deal.hpp"
#include "souiller/tiles/rules/step.hpp"
#include "souiller/tiles/views/picture.hpp"
#include "support/errors.hpp"

namespace souiller::tiles {

/// A board from a picture with its levels side by side, between bars. A character is a half tile,
/// and a letter is a tile's top left corner and its face. Tiles are numbered as the picture reads.
inline State drawn(const std::vector<std::string>& rows) {
  std::vector<TilePosition> positions;
  std::vector<int> faces;
  for (int y = 0; y < std::ssize(rows); ++y) {
    TilePosition here{0, y, 0};
    for (const char mark : rows[static_cast<std::size_t>(y)]) {
      if (mark >= 'A' && mark <= 'Z') {
        positions.push_back(here);
        faces.push_back(mark - 'A');
      }
      here = mark == '|' ? TilePosition{0, y, here.level + 1}
                         : TilePosition{here.x + 1, y, here.level};
    }
  }
  return arrange(Layout{"drawn", positions}, faces);
}

/// So many tiles thrown at a box of `size` half tiles and levels. Most of the higher ones float.
inline Layout random_layout(Pcg32& rng, int count, TilePosition size) {
  std::vector<TilePosition> positions;
  for (int tries = 1; std::ssize(positions) < count; ++tries) {
    if (tries % 500 == 0) ++size.x;
    const TilePosition tile{uniform_below(rng, size.x), uniform_below(rng, size.y),
                            uniform_below(rng, size.level)};
    const auto clashes = [&](TilePosition other) {
      return other.level == tile.level && overlap(other, tile);
    };
    if (std::none_of(positions.begin(), positions.end(), clashes)) positions.push_back(tile);
  }
  return {"random", positions};
}

/// A tower, and loose tiles beside it.
inline Layout tower_and(int height, int loose) {
  std::vector<TilePosition> positions;
  positions.reserve(max_tiles);
  for (int level = 0; level < height; ++level) positions.push_back({0, 0, level});
  for (int tile = 1; tile <= loose; ++tile) positions.push_back({0, tile * 2, 0});
  return {"tower", positions};
}

inline State after(State state, const std::vector<Move>& moves) {
  for (const Move move : moves) advance(state, move);
  return state;
}

inline Move random_move(const State& state, Pcg32& rng) {
  const std::vector<Move> moves = state.moves();
  return moves[uniform_below(rng, moves.size())];
}

}  // namespace souiller::tiles
