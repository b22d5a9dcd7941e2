// The part of the renderer's data that is alike for one snake and for the arena.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "souiller/snake/views/drawing.hpp"

namespace souiller::snake::detail {

/// `body` is head first. Repeats of its tail are left out.
template <class AnyPosition, class Cells>
std::vector<Segment> segments_of(const AnyPosition& position, const Cells& body, Input heading) {
  std::vector<Segment> all;
  all.reserve(body.size());
  for (const Cell cell : body) {
    if (all.empty()) {
      all.push_back({cell});
    } else if (Segment& ahead = all.back(); cell != ahead.cell) {
      // A narrow board or portals may give two ways. From the neck, the heading is the true one.
      const std::array ways{all.size() == 1 ? heading : Input::up, Input::up, Input::right,
                            Input::down, Input::left};
      const Input way = *std::find_if(ways.begin(), ways.end(), [&](Input each) {
        return position.neighbour(cell, each) == ahead.cell;
      });
      ahead.towards_tail = opposite(way);
      all.push_back({cell, way});
    }
  }
  return all;
}

/// What is no longer part of the body `before`, once that has moved along `way` and has `cells`
/// cells.
inline std::vector<Segment> vacated_of(std::vector<Segment> before, Input way, std::size_t cells) {
  before.front().towards_head = way;
  const std::size_t kept = std::min(cells - 1, before.size());
  before.erase(before.begin(), before.begin() + static_cast<std::ptrdiff_t>(kept));
  return before;
}

}  // namespace souiller::snake::detail
