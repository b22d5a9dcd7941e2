#pragma once

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include "souiller/tiles/formats/layout_text.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace souiller::tiles {

/// What the samples kmahjongg.layout, kyodai.lay and xmahjongg hold, in the last one's order.
inline std::vector<TilePosition> gate_positions() {
  return {{0, 1, 0}, {2, 0, 0}, {4, 0, 0}, {2, 2, 0}, {4, 2, 0}, {6, 1, 0}, {3, 1, 1}, {10, 1, 0}};
}

inline std::vector<TilePosition> as_a_map_orders(std::vector<TilePosition> positions) {
  std::sort(positions.begin(), positions.end(), [](TilePosition a, TilePosition b) {
    return std::tie(a.level, a.y, a.x) < std::tie(b.level, b.y, b.x);
  });
  return positions;
}

inline Layout gate_named(const std::string& name) {
  return Layout{name, as_a_map_orders(gate_positions())};
}

inline std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int time = 0; time < times; ++time) all += text;
  return all;
}

}  // namespace souiller::tiles
