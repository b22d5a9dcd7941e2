#include "sdl/souiller/spine.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace game {

using kit::Point;

Point offset_of(snake::Input direction) {
  constexpr std::array<Point, 5> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, 0}}};
  return offsets.at(static_cast<std::size_t>(direction));
}

Spine::Spine(std::vector<Point> joints)
    : joints_(std::move(joints)), tail_(static_cast<double>(joints_.size() - 1)) {}

Spine::Spine(const common::Scene::Snake& shown, double progress)
    : tail_(static_cast<double>(shown.body.size() - 1)) {
  const souiller::Cell head = shown.body.front().cell;
  joints_.push_back({static_cast<double>(head.x), static_cast<double>(head.y)});
  const auto extend_to = [&](const snake::Segment& segment) {
    joints_.push_back(joints_.back() - offset_of(segment.towards_head));
  };
  std::for_each(shown.body.begin() + 1, shown.body.end(), extend_to);

  if (shown.moved) head_ = 1 - progress;
  if (!shown.events.vacated.empty()) {
    extend_to(shown.events.vacated.front());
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
