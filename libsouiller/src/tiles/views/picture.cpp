// The SVG and the RGB picture. One function draws both.
#include "souiller/tiles/views/picture.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <map>
#include <utility>

#include "basics/pictures/canvas.hpp"
#include "basics/pictures/svg.hpp"
#include "tiles/rules/shape.hpp"

namespace souiller::tiles {
namespace {

using detail::at;
using detail::Box;
using detail::Colour;
using detail::Svg;

constexpr int tile_width = 32;
constexpr int tile_height = 40;
constexpr int thickness = 4;
constexpr int margin = 12;  // Room for a tile's side and its shadow.
constexpr int shadow_percent = 35;

constexpr Colour table_colour{24, 44, 34};
constexpr std::array<Colour, 6> level_tints{{{255, 250, 235},
                                             {255, 228, 150},
                                             {190, 235, 180},
                                             {175, 215, 255},
                                             {255, 190, 190},
                                             {220, 195, 255}}};

struct ShownTile {
  TilePosition position;
  int number = 0;
  bool is_dim = false;
};

Colour shaded(Colour colour, int percent) {
  for (std::uint8_t& part : colour) part = static_cast<std::uint8_t>(part * percent / 100);
  return colour;
}

/// Higher tiles lean up and to the left, but never so far that they hide a free tile's face.
Box top_of(TilePosition position) {
  const int lean = 2 * std::min(position.level, 3);
  return {position.x * tile_width / 2 - lean, position.y * tile_height / 2 - lean, tile_width,
          tile_height};
}

Box frame_of(const Layout& layout) {
  int left = INT_MAX;
  int top = INT_MAX;
  int right = INT_MIN;
  int bottom = INT_MIN;
  for (const TilePosition position : layout.positions()) {
    const Box box = top_of(position);
    left = std::min(left, box.x - margin);
    top = std::min(top, box.y - margin);
    right = std::max(right, box.x + box.width + margin);
    bottom = std::max(bottom, box.y + box.height + margin);
  }
  return {left, top, right - left, bottom - top};
}

/// Within a level, no shadow falls on a side, and no side hides a top.
void draw_level(auto& canvas, const std::vector<ShownTile>& level, Box frame) {
  const Colour tint = level_tints[at(level.front().position.level) % level_tints.size()];
  const auto place = [&](const ShownTile& tile, int depth) {
    const Box top = top_of(tile.position);
    return Box{top.x + depth - frame.x, top.y + depth - frame.y, top.width, top.height};
  };
  for (const ShownTile& tile : level) canvas.darken(place(tile, 2 * thickness), shadow_percent);
  for (const ShownTile& tile : level) {
    for (const int depth : {thickness, thickness / 2})
      canvas.fill(place(tile, depth), shaded(tint, 45));
  }
  for (const ShownTile& tile : level) {
    const Box top = place(tile, 0);
    const Box inside{top.x + 1, top.y + 1, top.width - 2, top.height - 2};
    canvas.fill(top, shaded(tint, 25));
    canvas.fill(inside, shaded(tint, tile.is_dim ? 72 : 100));
    canvas.write(tile.number, top, shaded(tint, tile.is_dim ? 28 : 0));
  }
}

/// From back to front, on a Canvas or an SvgCanvas. All lies inside `picture_size`.
void draw_tiles(auto& canvas, const Layout& layout, const std::vector<ShownTile>& shown) {
  std::map<int, std::vector<ShownTile>> levels;
  for (const ShownTile& tile : shown) levels[tile.position.level].push_back(tile);
  const Box frame = frame_of(layout);
  canvas.fill({0, 0, frame.width, frame.height}, table_colour);
  for (const auto& level : levels) draw_level(canvas, level.second, frame);
}

std::vector<ShownTile> shown_tiles(const State& state) {
  std::vector<ShownTile> shown;
  for (int tile = 0; tile < state.layout().tile_count(); ++tile) {
    if (state.is_gone(tile)) continue;
    shown.push_back({state.layout().positions()[at(tile)], state.face(tile), !state.is_free(tile)});
  }
  return shown;
}

/// The calls of a Canvas, as elements of an SVG image.
struct SvgCanvas {
  void fill(Box box, Colour colour) { add_rect(box, {"fill", colour}); }
  void darken(Box box, int percent) { add_rect(box, {"opacity", '.' + std::to_string(percent)}); }

  void write(int number, Box box, Colour colour) {
    const int size = number < 100 ? 16 : 12;
    const int x = box.x + box.width / 2;
    const int y = box.y + box.height / 2 + size / 3;
    svg.add("text", {{"x", x}, {"y", y}, {"font-size", size}, {"fill", colour}},
            std::to_string(number));
  }

  void add_rect(Box box, const Svg::Attribute& look) {
    const auto [x, y, width, height] = box;
    svg.add("rect", {{"x", x}, {"y", y}, {"width", width}, {"height", height}, {"rx", 2}, look});
  }

  Svg svg;
};

std::string svg_of(const Layout& layout, const std::vector<ShownTile>& shown) {
  const auto [width, height] = picture_size(layout);
  const Svg::Attributes font{
      {"font-family", "sans-serif"}, {"font-weight", "bold"}, {"text-anchor", "middle"}};
  SvgCanvas canvas{{width, height, {0, 0, width, height}, font}};
  draw_tiles(canvas, layout, shown);
  return std::move(canvas.svg).finish();
}

}  // namespace

PictureSize picture_size(const Layout& layout) {
  const Box frame = frame_of(layout);
  return {frame.width, frame.height};
}

std::string to_svg(const State& state) { return svg_of(state.layout(), shown_tiles(state)); }

std::string to_svg(const Layout& layout) {
  std::vector<ShownTile> shown;
  for (const TilePosition position : layout.positions()) {
    shown.push_back({position, static_cast<int>(shown.size())});
  }
  return svg_of(layout, shown);
}

void paint(const State& state, std::span<std::uint8_t> rgb) {
  const auto [width, height] = picture_size(state.layout());
  detail::Canvas canvas{rgb, width, height};
  draw_tiles(canvas, state.layout(), shown_tiles(state));
}

}  // namespace souiller::tiles
