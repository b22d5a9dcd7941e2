// Clearing a board whose tiles are blank, so that any two free tiles match. A deal that can be won
// is such a clearing with faces put on its pairs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "souiller/tiles/rules/deal.hpp"
#include "tiles/rules/shape.hpp"

namespace souiller::tiles::detail {

struct Clearing {
  std::vector<Move> pairs;  ///< In the order in which they go.

  /// If no clearing was found: a tile that is left as the only free one.
  std::optional<int> lone_tile;
  bool gave_up = false;  ///< The search ended at its limit, without a proof.
};

/// Searches for a clearing, with no randomness and within a fraction of a second.
Clearing find_clearing(const Shape& shape, const TileSet& on_board);

/// Why a search found nothing, to follow "the layout" or "a reshuffle".
std::string describe_failure(const Shape& shape, const Clearing& failed);

/// A random clearing, if one of a few tries finds it.
std::optional<std::vector<Move>> random_clearing(const Shape& shape, const TileSet& on_board,
                                                 const DrawBelow& draw_below);

}  // namespace souiller::tiles::detail
