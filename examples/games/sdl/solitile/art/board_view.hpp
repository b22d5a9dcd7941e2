#pragma once

#include <vector>

#include "sdl/kit/painter.hpp"
#include "sdl/solitile/art/board_geometry.hpp"
#include "sdl/solitile/art/tile.hpp"

namespace solitile::art {

struct ShownTile {
  TilePosition position;
  int face = blank_face;
  Look look = Look::normal;
};

/// The tiles may come in any order.
void draw_board(kit::Painter& painter, const BoardGeometry& geometry,
                const std::vector<ShownTile>& tiles);

/// The same on the half-tile grid, with each tile's level on it. The table's level is shown as 1.
void draw_editor_board(kit::Painter& painter, const BoardGeometry& geometry,
                       const std::vector<ShownTile>& tiles);

/// One tile and its shadow. `centre` and `height` are those of its face.
void draw_tile(kit::Painter& painter, kit::Point centre, double height, int face,
               Look look = Look::normal);

/// A layout in blank tiles, fitted into `area`.
void draw_layout_preview(kit::Painter& painter, kit::Box area,
                         const std::vector<TilePosition>& positions);

}  // namespace solitile::art
