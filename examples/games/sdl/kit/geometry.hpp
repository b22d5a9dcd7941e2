#pragma once

#include <array>
#include <cmath>

namespace kit {

/// A place or an offset; y grows downwards.
struct Point {
  double x = 0;
  double y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double k) { return {a.x * k, a.y * k}; }
  friend constexpr bool operator==(Point, Point) = default;
};

[[nodiscard]] constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
[[nodiscard]] inline double length(Point a) { return std::sqrt(dot(a, a)); }

/// From `a` at 0 to `b` at 1.
[[nodiscard]] constexpr Point mix(Point a, Point b, double share) { return a + (b - a) * share; }

struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  [[nodiscard]] static constexpr Box around(Point centre, double width, double height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  [[nodiscard]] constexpr double right() const { return left + width; }
  [[nodiscard]] constexpr double bottom() const { return top + height; }
  [[nodiscard]] constexpr Point centre() const { return {left + width / 2, top + height / 2}; }

  [[nodiscard]] constexpr bool contains(Point point) const {
    return point.x >= left && point.x < right() && point.y >= top && point.y < bottom();
  }

  /// With `margin` more on every side.
  [[nodiscard]] constexpr Box grown(double margin) const {
    return around(centre(), width + 2 * margin, height + 2 * margin);
  }

  /// Four bars along the inside of the edge.
  [[nodiscard]] constexpr std::array<Box, 4> sides(double thickness) const {
    return {{{left, top, width, thickness},
             {left, bottom() - thickness, width, thickness},
             {left, top, thickness, height},
             {right() - thickness, top, thickness, height}}};
  }

  friend constexpr bool operator==(Box, Box) = default;
};

}  // namespace kit
