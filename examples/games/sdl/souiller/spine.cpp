#include "sdl/souiller/spine.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <utility>

namespace game {
namespace {

using kit::Point;
using souiller::Cell;

/// The step between neighbours. A longer one crossed an edge, and so went the other way.
double unwrapped(int step) { return std::abs(step) > 1 ? -step / std::abs(step) : step; }

}  // namespace

Point offset_of(snake::Input direction) {
  constexpr std::array<Point, 5> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, 0}}};
  return offsets.at(static_cast<std::size_t>(direction));
}

Spine::Spine(std::vector<Point> joints)
    : joints_(std::move(joints)), tail_(static_cast<double>(joints_.size() - 1)) {}

Spine::Spine(const common::Scene::Snake& shown, double progress)
    : tail_(static_cast<double>(shown.body.size() - 1)) {
  Cell last = shown.body.front();
  Point joint{static_cast<double>(last.x), static_cast<double>(last.y)};
  const auto extend_to = [&](Cell cell) {
    joint = joint + Point{unwrapped(cell.x - last.x), unwrapped(cell.y - last.y)};
    joints_.push_back(joint);
    last = cell;
  };
  for (const Cell cell : shown.body) extend_to(cell);

  if (shown.old_head != shown.body.front()) head_ = 1 - progress;
  if (shown.old_tail != shown.body.back()) {
    extend_to(shown.old_tail);
    tail_ += 1 - progress;
  }
}

Point Spine::at(double distance) const {
  // The mean of a stretch of the line. It shrinks at the ends, which so stay on their cells.
  const double index = head_ + distance;
  const double reach = std::min({0.55, distance, length() - distance});
  Point sum;
  for (const double share : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
    sum = sum + along_joints(index + share * reach);
  }
  return sum * 0.2;
}

Point Spine::along_joints(double index) const {
  const std::size_t last = joints_.size() - 1;
  const std::size_t first = std::min(static_cast<std::size_t>(std::max(index, 0.0)), last);
  return mix(joints_[first], joints_[std::min(first + 1, last)],
             index - static_cast<double>(first));
}

}  // namespace game
