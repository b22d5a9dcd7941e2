#include <algorithm>
#include <optional>

#include "souiller/tiles/views/picture.hpp"
#include "tiles/rules/access.hpp"

namespace souiller::tiles {
namespace {

using detail::at;

/// Sets each tile's label at its place. A half tile is as many columns as the labels need.
std::string levels_as_text(const Layout& layout, const auto& label_of) {
  std::size_t half_width = 2;
  std::vector<std::string> labels;
  for (int tile = 0; tile < layout.tile_count(); ++tile) {
    half_width = std::max(half_width, (labels.emplace_back(label_of(tile)).size() + 1) / 2);
  }
  int left = max_coordinate;
  for (const TilePosition position : layout.positions()) left = std::min(left, position.x);

  std::string text;
  std::size_t line_start = 0;
  std::optional<TilePosition> before;
  for (const int tile : detail::Access::shape(layout).reading_order) {
    const TilePosition here = layout.positions()[at(tile)];
    if (!before || before->level != here.level) {
      text += (before ? "\nlevel " : "level ") + std::to_string(here.level) + '\n';
      line_start = text.size();
    } else if (before->y != here.y) {
      text += here.y - before->y < 4 ? "\n" : "\n\n";
      line_start = text.size();
    }
    const std::string& label = labels[at(tile)];
    text.resize(line_start + at(here.x - left + 2) * half_width - label.size(), ' ');
    text += label.substr(0, label.find_last_not_of(' ') + 1);
    before = here;
  }
  return text + '\n';
}

std::string text_label(const State& state, int tile) {
  if (state.is_gone(tile)) return ". ";
  std::string face(state.face(tile) < 10 ? 1 : 0, ' ');
  face += std::to_string(state.face(tile));
  return state.is_free(tile) ? '[' + face + ']' : ' ' + face + ' ';
}

}  // namespace

std::string to_string(const State& state) {
  return levels_as_text(state.layout(), [&](int tile) { return text_label(state, tile); });
}

std::string to_string(const Layout& layout) {
  return levels_as_text(layout, [](int tile) { return std::to_string(tile); });
}

}  // namespace souiller::tiles
