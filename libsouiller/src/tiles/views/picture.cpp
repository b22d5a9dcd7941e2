#include "tiles/views/scene.hpp"

#include <algorithm>
#include <climits>
#include <map>

#include "tiles/rules/shape.hpp"

namespace souiller::tiles {
namespace detail {
namespace {

constexpr int tile_width = 32;
constexpr int tile_height = 40;
constexpr int thickness = 4;
constexpr int margin = 12;  // Room for a tile's side and its shadow.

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

Box moved(Box box, int right, int down) {
  return {box.x + right, box.y + down, box.width, box.height};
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
    return moved(top_of(tile.position), depth - frame.x, depth - frame.y);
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

std::vector<Mark> scene_with(const Layout& layout, const std::vector<ShownTile>& shown) {
  std::map<int, std::vector<ShownTile>> levels;
  for (const ShownTile& tile : shown) levels[tile.position.level].push_back(tile);
  const Box frame = frame_of(layout);
  std::vector<Mark> marks{{Mark::Kind::fill, {0, 0, frame.width, frame.height}, table_colour}};
  for (const auto& level : levels) add_level(marks, level.second, frame);
  return marks;
}

}  // namespace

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

}  // namespace detail

PictureSize picture_size(const Layout& layout) {
  const detail::Box frame = detail::frame_of(layout);
  return {frame.width, frame.height};
}

}  // namespace souiller::tiles
