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

struct BoardStyle {
  kit::Colour gloom = kit::rgb(0xefeae0);  ///< The tint of the lowest level, of five or more.
  bool level_numbers = false;
};

/// The tiles may come in any order.
void draw_board(kit::Painter& painter, const BoardGeometry& geometry,
                const std::vector<ShownTile>& tiles, const BoardStyle& style = {});

/// The lines between half tiles.
void draw_grid(kit::Painter& painter, const BoardGeometry& geometry);

/// One tile and its shadow. `centre` and `height` are those of its face.
void draw_tile(kit::Painter& painter, kit::Point centre, double height, int face);

/// A layout in blank tiles, fitted into `area`.
void draw_layout_preview(kit::Painter& painter, kit::Box area,
                         const std::vector<TilePosition>& positions);

}  // namespace solitile::art
