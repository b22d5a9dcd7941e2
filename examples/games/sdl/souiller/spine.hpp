#pragma once

#include <vector>

#include "common/snake/scene.hpp"
#include "sdl/kit/geometry.hpp"

namespace game {

namespace snake = souiller::snake;

[[nodiscard]] inline kit::Point centre_of(souiller::Cell cell) {
  return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

/// One cell along a direction.
[[nodiscard]] inline kit::Point offset_of(snake::Input direction) {
  return centre_of(common::cell_beside({}, direction));
}

/// A line through the middle of a snake, in cells; cell (x, y) has its centre at the point (x, y).
class Spine {
 public:
  /// Through `joints`, head first, which are one cell apart.
  explicit Spine(std::vector<kit::Point> joints);

  /// The snake `progress` of the way from one tick to the next. Where it wraps or enters a portal,
  /// the line breaks off at the side of one cell and goes on from the side of the next.
  Spine(const common::Scene::Snake& shown, double progress);

  [[nodiscard]] double length() const { return tail_ - head_; }

  /// The point at `distance` behind the head. Corners are rounded.
  [[nodiscard]] kit::Point at(double distance) const;

  /// The way that the head points as it swings round a corner; `heading` if there is no neck yet.
  [[nodiscard]] kit::Point gaze(snake::Input heading) const;

 private:
  [[nodiscard]] kit::Point unbroken_at(double distance) const;
  [[nodiscard]] kit::Point along_joints(double index) const;

  std::vector<kit::Point> joints_;           ///< As if the line had no breaks.
  std::vector<kit::Point> cells_ = joints_;  ///< Where the joints really are.
  double head_ = 0;  // Both ends as indices into the joints, with a fraction between two.
  double tail_ = 0;
};

}  // namespace game
