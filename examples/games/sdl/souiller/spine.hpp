#pragma once

#include <vector>

#include "common/snake/scene.hpp"
#include "sdl/kit/geometry.hpp"

namespace game {

namespace snake = souiller::snake;

/// One cell along a direction.
[[nodiscard]] kit::Point offset_of(snake::Input direction);

/// A line through the middle of a snake, in cells; cell (x, y) has its centre at the point (x, y).
class Spine {
 public:
  /// Through `joints`, head first, which are one cell apart.
  explicit Spine(std::vector<kit::Point> joints);

  /// The snake `progress` of the way from one tick to the next. Where it wraps, the line goes
  /// straight on, off the board.
  Spine(const common::Scene::Snake& shown, double progress);

  [[nodiscard]] double length() const { return tail_ - head_; }

  /// The point at `distance` behind the head. Corners are rounded.
  [[nodiscard]] kit::Point at(double distance) const;

 private:
  [[nodiscard]] kit::Point along_joints(double index) const;

  std::vector<kit::Point> joints_;
  double head_ = 0;  // Both ends as indices into the joints, with a fraction between two.
  double tail_ = 0;
};

}  // namespace game
