#include "sdl/solitile/art/board_view.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

namespace solitile::art {
namespace {

/// Calls `finish(tile, face_box)` as soon as each tile is drawn, before another can cover it.
template <class Finish>
void draw_levels(kit::Painter& painter, const BoardGeometry& geometry,
                 const std::vector<ShownTile>& tiles, Finish finish) {
  std::vector<TilePosition> positions;
  positions.reserve(tiles.size());
  for (const ShownTile& tile : tiles) positions.push_back(tile.position);
  const std::vector<std::size_t> order = back_to_front(positions);
  const kit::Bitmap shadow = shadow_bitmap(geometry.tile_size());

  for (auto first = order.begin(); first != order.end();) {
    const auto last = std::find_if(first, order.end(), [&](std::size_t tile) {
      return positions[tile].level != positions[*first].level;
    });
    // A level's shadows fall on all that is lower, and on none of its own tiles.
    std::for_each(first, last, [&](std::size_t tile) {
      const kit::Box box = geometry.face(positions[tile]);
      if (tiles[tile].look != Look::ghost) painter.paste(shadow, {box.left, box.top});
    });
    std::for_each(first, last, [&](std::size_t tile) {
      const kit::Box box = geometry.face(positions[tile]);
      painter.paste(tile_bitmap(geometry.tile_size(), tiles[tile].face, tiles[tile].look),
                    {box.left, box.top});
      finish(tiles[tile], box);
    });
    first = last;
  }
}

void draw_grid(kit::Painter& painter, const BoardGeometry& geometry) {
  const kit::Box ground = geometry.ground();
  const BoardExtent& extent = geometry.extent();
  const double pixel = 1 / painter.pixels_per_unit();
  painter.fill(ground, kit::black.faded(0.28));
  const auto colour = [](int line) { return kit::white.faded(line % 2 == 0 ? 0.3 : 0.12); };
  for (int x = 0; x <= extent.width; ++x) {
    painter.fill({ground.left + ground.width * x / extent.width, ground.top, pixel, ground.height},
                 colour(extent.left + x));
  }
  for (int y = 0; y <= extent.height; ++y) {
    painter.fill({ground.left, ground.top + ground.height * y / extent.height, ground.width, pixel},
                 colour(extent.top + y));
  }
}

}  // namespace

void draw_board(kit::Painter& painter, const BoardGeometry& geometry,
                const std::vector<ShownTile>& tiles) {
  draw_levels(painter, geometry, tiles, [](const ShownTile&, kit::Box) {});
}

void draw_editor_board(kit::Painter& painter, const BoardGeometry& geometry,
                       const std::vector<ShownTile>& tiles) {
  draw_grid(painter, geometry);
  draw_levels(painter, geometry, tiles, [&](const ShownTile& tile, kit::Box box) {
    if (tile.look == Look::doomed) return;
    painter.write_within(0.8 * box.width, std::to_string(tile.position.level + 1), box.centre(),
                         {.size = 0.42 * box.width, .colour = kit::rgb(0x5c4a2e), .bold = true});
  });
}

void draw_tile(kit::Painter& painter, kit::Point centre, double height, int face, Look look) {
  const TileSize size = TileSize::of_height(height * painter.pixels_per_unit());
  const kit::Point corner = centre - kit::Point{height / tile_aspect, height} * 0.5;
  painter.paste(shadow_bitmap(size), corner);
  painter.paste(tile_bitmap(size, face, look), corner);
}

void draw_layout_preview(kit::Painter& painter, kit::Box area,
                         const std::vector<TilePosition>& positions) {
  std::vector<ShownTile> tiles;
  tiles.reserve(positions.size());
  for (const TilePosition position : positions) tiles.push_back({position});
  draw_board(painter, {BoardExtent::of(positions), area, painter.pixels_per_unit()}, tiles);
}

}  // namespace solitile::art
