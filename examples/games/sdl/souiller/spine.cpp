#include "sdl/souiller/spine.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace game {

using kit::Point;

Spine::Spine(std::vector<Point> joints)
    : joints_(std::move(joints)), tail_(static_cast<double>(joints_.size() - 1)) {}

Spine::Spine(const common::Scene::Snake& shown, double progress)
    : tail_(static_cast<double>(shown.body.size() - 1)) {
  cells_ = joints_ = {centre_of(shown.body.front().cell)};
  const auto extend_to = [&](const snake::Segment& segment) {
    joints_.push_back(joints_.back() - offset_of(segment.towards_head));
    cells_.push_back(centre_of(segment.cell));
  };
  std::for_each(shown.body.begin() + 1, shown.body.end(), extend_to);

  if (shown.moved) head_ = 1 - progress;
  if (!shown.events.vacated.empty()) {
    extend_to(shown.events.vacated.front());
    tail_ += 1 - progress;
  }
}

Point Spine::at(double distance) const {
  const auto nearest = static_cast<std::size_t>(std::lround(head_ + distance));
  const std::size_t joint = std::min(nearest, joints_.size() - 1);
  return unbroken_at(distance) + cells_[joint] - joints_[joint];
}

Point Spine::gaze(snake::Input heading) const {
  constexpr double neck = 0.5;
  return length() < neck ? offset_of(heading) : unbroken_at(0) - unbroken_at(neck);
}

Point Spine::unbroken_at(double distance) const {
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
