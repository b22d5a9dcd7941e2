// Where tiles lie on the page. Each level is lifted up and to the left, so that a tile shows its
// right and lower sides.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "sdl/kit/geometry.hpp"
#include "sdl/solitile/art/tile.hpp"
#include "souiller/tiles/rules/layout.hpp"

namespace solitile::art {

using souiller::tiles::TilePosition;

/// The room that a board takes, in half tiles.
struct BoardExtent {
  int left = 0;
  int top = 0;
  int width = 2;
  int height = 2;
  int levels = 1;  ///< The more there are, the thinner the tiles: ask for no more than are in use.

  /// The least that holds all these tiles.
  [[nodiscard]] static BoardExtent of(const std::vector<TilePosition>& positions);
};

/// The tiles' indices, the hindmost first. Of tiles in one place, the last listed is in front.
[[nodiscard]] std::vector<std::size_t> back_to_front(const std::vector<TilePosition>& positions);

/// A board fitted into a box. However tall it is, part of every free tile stays in sight.
/// Boxes and points are in the painter's units.
class BoardGeometry {
 public:
  /// `pixels_per_unit` is the painter's: tiles lie on whole pixels.
  BoardGeometry(BoardExtent extent, kit::Box area, double pixels_per_unit);

  [[nodiscard]] const BoardExtent& extent() const { return extent_; }
  [[nodiscard]] TileSize tile_size() const { return size_; }

  /// From one level to the next, in pixels. In a tall board it is less than a tile's depth.
  [[nodiscard]] double lift() const { return lift_; }

  /// The part of the table that the extent covers.
  [[nodiscard]] kit::Box ground() const;

  /// The top of a tile, without its sides.
  [[nodiscard]] kit::Box face(TilePosition position) const;

  /// The index of the tile that is seen at a point, by its face or by a side.
  [[nodiscard]] std::optional<std::size_t> tile_at(const std::vector<TilePosition>& positions,
                                                   kit::Point point) const;

  /// The position on `level`, within the extent, whose face has its centre nearest to the point.
  [[nodiscard]] TilePosition cell_at(kit::Point point, int level) const;

 private:
  /// The top left corner of a face, in whole pixels.
  [[nodiscard]] kit::Point corner(TilePosition position) const;

  BoardExtent extent_;
  double scale_;

  // In pixels.
  TileSize size_;
  kit::Point half_tile_;
  double lift_;
  kit::Point origin_;
};

}  // namespace solitile::art
