// The SVG and the RGB picture. Both draw one list of marks.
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
using souiller::detail::Box;
using souiller::detail::Canvas;
using souiller::detail::Colour;
using souiller::detail::Svg;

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

struct Mark {
  enum class Kind : std::uint8_t { fill, shadow, number };

  Kind kind = Kind::fill;
  Box box;  ///< A number is centred in it.
  Colour colour{};
  int number = 0;
};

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
void add_level(std::vector<Mark>& marks, const std::vector<ShownTile>& level, Box frame) {
  const Colour tint = level_tints[at(level.front().position.level) % level_tints.size()];
  const auto place = [&](const ShownTile& tile, int depth) {
    const Box top = top_of(tile.position);
    return Box{top.x + depth - frame.x, top.y + depth - frame.y, top.width, top.height};
  };
  for (const ShownTile& tile : level) {
    marks.push_back({Mark::Kind::shadow, place(tile, 2 * thickness)});
  }
  for (const ShownTile& tile : level) {
    for (const int depth : {thickness, thickness / 2}) {
      marks.push_back({Mark::Kind::fill, place(tile, depth), shaded(tint, 45)});
    }
  }
  for (const ShownTile& tile : level) {
    const Box top = place(tile, 0);
    const Box inside{top.x + 1, top.y + 1, top.width - 2, top.height - 2};
    marks.push_back({Mark::Kind::fill, top, shaded(tint, 25)});
    marks.push_back({Mark::Kind::fill, inside, shaded(tint, tile.is_dim ? 72 : 100)});
    marks.push_back({Mark::Kind::number, top, shaded(tint, tile.is_dim ? 28 : 0), tile.number});
  }
}

/// Marks from back to front. All lie inside `picture_size`.
std::vector<Mark> scene_with(const Layout& layout, const std::vector<ShownTile>& shown) {
  std::map<int, std::vector<ShownTile>> levels;
  for (const ShownTile& tile : shown) levels[tile.position.level].push_back(tile);
  const Box frame = frame_of(layout);
  std::vector<Mark> marks{{Mark::Kind::fill, {0, 0, frame.width, frame.height}, table_colour}};
  for (const auto& level : levels) add_level(marks, level.second, frame);
  return marks;
}

std::vector<Mark> scene_of(const State& state) {
  std::vector<ShownTile> shown;
  for (int tile = 0; tile < state.layout().tile_count(); ++tile) {
    if (state.is_gone(tile)) continue;
    shown.push_back({state.layout().positions()[at(tile)], state.face(tile), !state.is_free(tile)});
  }
  return scene_with(state.layout(), shown);
}

std::vector<Mark> scene_of(const Layout& layout) {
  std::vector<ShownTile> shown;
  for (const TilePosition position : layout.positions()) {
    shown.push_back({position, static_cast<int>(shown.size())});
  }
  return scene_with(layout, shown);
}

void add_mark(Svg& svg, const Mark& mark) {
  const auto [x, y, width, height] = mark.box;
  const Svg::Attribute fill{"fill", mark.colour};
  if (mark.kind == Mark::Kind::number) {
    const int size = mark.number < 100 ? 16 : 12;
    svg.add("text",
            {{"x", x + width / 2}, {"y", y + height / 2 + size / 3}, {"font-size", size}, fill},
            std::to_string(mark.number));
    return;
  }
  const Svg::Attribute opacity{"opacity", '.' + std::to_string(shadow_percent)};
  svg.add("rect", {{"x", x},
                   {"y", y},
                   {"width", width},
                   {"height", height},
                   {"rx", 2},
                   mark.kind == Mark::Kind::shadow ? opacity : fill});
}

std::string svg_of(const std::vector<Mark>& marks, PictureSize size) {
  Svg svg{size.width,
          size.height,
          {0, 0, size.width, size.height},
          {{"font-family", "sans-serif"}, {"font-weight", "bold"}, {"text-anchor", "middle"}}};
  for (const Mark& mark : marks) add_mark(svg, mark);
  return std::move(svg).finish();
}

}  // namespace

PictureSize picture_size(const Layout& layout) {
  const Box frame = frame_of(layout);
  return {frame.width, frame.height};
}

std::string to_svg(const State& state) {
  return svg_of(scene_of(state), picture_size(state.layout()));
}

std::string to_svg(const Layout& layout) { return svg_of(scene_of(layout), picture_size(layout)); }

void paint(const State& state, std::span<std::uint8_t> rgb) {
  const auto [width, height] = picture_size(state.layout());
  Canvas canvas{rgb, width, height};
  for (const Mark& mark : scene_of(state)) {
    switch (mark.kind) {
      case Mark::Kind::fill:
        canvas.fill(mark.box, mark.colour);
        break;
      case Mark::Kind::shadow:
        canvas.darken(mark.box, shadow_percent);
        break;
      case Mark::Kind::number:
        canvas.write(mark.number, mark.box, mark.colour);
        break;
    }
  }
}

}  // namespace souiller::tiles
