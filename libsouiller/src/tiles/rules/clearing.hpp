// Clearing a board whose tiles are blank, so that any two free tiles match. A deal that can be won
// is such a clearing with faces put on its pairs.
#pragma once

#include <optional>
#include <vector>

#include "souiller/tiles/rules/deal.hpp"
#include "tiles/rules/shape.hpp"

namespace souiller::tiles::detail {

struct Clearing {
  std::vector<Move> pairs;     ///< In the order in which they go.
  std::optional<Error> error;  ///< Why none was found.
  int lone_tile = 0;           ///< In that case, a tile that is left as the only free one.
};

/// Searches for a clearing, with no randomness and within a fraction of a second.
Clearing find_clearing(const Shape& shape, const TileSet& on_board);

/// A random clearing if one of a few tries finds it, or else that of `find_clearing`, whose Error
/// it raises.
std::vector<Move> random_clearing(const Shape& shape, const TileSet& on_board,
                                  const DrawBelow& draw_below);

}  // namespace souiller::tiles::detail
