#pragma once

#include <initializer_list>
#include <string_view>

#include "souiller/tiles/rules/state.hpp"

namespace souiller::tiles {

/// One level, with a letter for each tile's face. The tiles are numbered in reading order.
inline State rows_of_tiles(std::initializer_list<std::string_view> rows) {
  std::vector<TilePosition> positions;
  std::vector<int> faces;
  int y = 0;
  for (const std::string_view row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (row[column] == ' ') continue;
      positions.push_back({static_cast<int>(column) * 2, y, 0});
      faces.push_back(row[column] - 'a');
    }
    y += 2;
  }
  return arrange(Layout{"rows", positions}, faces);
}

/// Twelve by six tiles, two levels high.
inline Layout slab(std::string_view name) {
  std::vector<TilePosition> positions(144);
  for (int tile = 0; tile < 144; ++tile) {
    positions[static_cast<std::size_t>(tile)] = {tile % 12 * 2, tile / 12 % 6 * 2, tile / 72};
  }
  return Layout{name, positions};
}

}  // namespace souiller::tiles
