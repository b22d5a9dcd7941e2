#include "sdl/solitile/art/board_view.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

namespace solitile::art {
namespace {

void draw_shadow(kit::Painter& painter, TileSize size, kit::Point corner, double strength) {
  const double margin = shadow_margin(size) / painter.pixels_per_unit();
  painter.paste(shadow_bitmap(size), corner - kit::Point{margin, margin},
                kit::white.faded(strength));
}

/// Where the tiles' shadows lie, the lowest first: under each tile, and also, if it floats, on
/// whatever is below.
std::vector<TilePosition> shadows_of(const std::vector<ShownTile>& tiles) {
  std::vector<TilePosition> shadows;
  for (const auto& [position, face, look] : tiles) {
    if (look == Look::ghost) continue;
    int resting = 0;
    for (const ShownTile& other : tiles) {
      if (other.position.level < position.level && overlap(other.position, position)) {
        resting = std::max(resting, other.position.level + 1);
      }
    }
    shadows.push_back(position);
    if (resting < position.level) shadows.push_back({position.x, position.y, resting});
  }
  std::stable_sort(shadows.begin(), shadows.end(),
                   [](TilePosition a, TilePosition b) { return a.level < b.level; });
  return shadows;
}

/// Lower levels get less light.
kit::Colour light_on(const ShownTile& tile, int levels, kit::Colour gloom) {
  if (tile.look == Look::ghost) return kit::white.faded(0.8);
  if (tile.look != Look::normal && tile.look != Look::dimmed) return kit::white;
  const double below_top = std::max(levels - 1 - tile.position.level, 0);
  return mix(kit::white, gloom, below_top / std::max(levels - 1, 4));
}

}  // namespace

void draw_board(kit::Painter& painter, const BoardGeometry& geometry,
                const std::vector<ShownTile>& tiles, const BoardStyle& style) {
  std::vector<TilePosition> positions;
  positions.reserve(tiles.size());
  for (const ShownTile& tile : tiles) positions.push_back(tile.position);

  const TileSize size = geometry.tile_size();
  // The shadows of thin levels would add up to black.
  const double strength = std::clamp(1.5 * geometry.lift() / size.depth, 0.04, 1.0);
  const std::vector<TilePosition> shadows = shadows_of(tiles);
  auto shadow = shadows.begin();
  for (const std::size_t index : back_to_front(positions)) {
    const ShownTile& tile = tiles[index];
    // A level's shadows fall on all that is lower, and on none of its own tiles.
    for (; shadow != shadows.end() && shadow->level <= tile.position.level; ++shadow) {
      const kit::Box box = geometry.face(*shadow);
      draw_shadow(painter, size, {box.left, box.top}, strength);
    }
    const kit::Box box = geometry.face(tile.position);
    painter.paste(tile_bitmap(size, tile.face, tile.look), {box.left, box.top},
                  light_on(tile, geometry.extent().levels, style.gloom));
    if (style.level_numbers && tile.look != Look::doomed) {
      painter.write_within(0.8 * box.width, std::to_string(tile.position.level), box.centre(),
                           {.size = 0.42 * box.width, .colour = kit::rgb(0x4a3a22), .bold = true});
    }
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

void draw_tile(kit::Painter& painter, kit::Point centre, double height, int face) {
  const TileSize size = TileSize::of_height(height * painter.pixels_per_unit());
  const kit::Point corner = centre - kit::Point{height / tile_aspect, height} * 0.5;
  draw_shadow(painter, size, corner, 1);
  painter.paste(tile_bitmap(size, face), corner);
}

void draw_layout_preview(kit::Painter& painter, kit::Box area,
                         const std::vector<TilePosition>& positions) {
  std::vector<ShownTile> tiles;
  tiles.reserve(positions.size());
  for (const TilePosition position : positions) tiles.push_back({position});
  draw_board(painter, {BoardExtent::of(positions), area, painter.pixels_per_unit()}, tiles,
             {.gloom = kit::rgb(0xcdb891)});
}

}  // namespace solitile::art
