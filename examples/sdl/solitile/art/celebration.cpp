#include "sdl/solitile/art/celebration.hpp"

#include "sdl/solitile/art/tile.hpp"

namespace solitile::art {

void draw_celebration(kit::Painter& painter, kit::Box area, double seconds, int board_number) {
  const kit::Bitmap tile =
      tile_bitmap(TileSize::of_height(100 * painter.pixels_per_unit()), board_number % 36);
  painter.paste_turned(tile, kit::Box::around(area.centre(), 80, 100), seconds);
}

}  // namespace solitile::art
