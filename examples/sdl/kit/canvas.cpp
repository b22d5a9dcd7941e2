#include "sdl/kit/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace kit {
namespace {

Colour over(Colour top, Colour bottom) {
  const double alpha = top.alpha + bottom.alpha * (1 - top.alpha);
  if (alpha <= 0) return bottom;
  Colour result = mix(bottom, top, top.alpha / alpha);
  result.alpha = alpha;
  return result;
}

}  // namespace

Shape disc(Point centre, double radius) {
  return [=](Point point) { return length(point - centre) - radius; };
}

Shape ellipse(Point centre, double radius_x, double radius_y) {
  return [=](Point point) {
    const Point offset = point - centre;
    return (length({offset.x / radius_x, offset.y / radius_y}) - 1) * std::min(radius_x, radius_y);
  };
}

Shape rounded_box(Box box, double corner_radius) {
  const Box core = box.grown(-corner_radius);
  return [=](Point point) {
    const double x = std::max(core.left - point.x, point.x - core.right());
    const double y = std::max(core.top - point.y, point.y - core.bottom());
    return (x > 0 && y > 0 ? length({x, y}) : std::max(x, y)) - corner_radius;
  };
}

Shape stroke(Point from, Point to, double radius) {
  const Point along = to - from;
  return [=](Point point) {
    const double share = std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
    return length(point - mix(from, to, share)) - radius;
  };
}

Shape merged(Shape a, Shape b, double smoothing) {
  return [a = std::move(a), b = std::move(b), smoothing](Point point) {
    const double to_a = a(point);
    const double to_b = b(point);
    const double closeness = std::max(1 - std::abs(to_a - to_b) / smoothing, 0.0);
    return std::min(to_a, to_b) - closeness * closeness * smoothing / 4;
  };
}

Shape grown(Shape shape, double margin) {
  return [shape = std::move(shape), margin](Point point) { return shape(point) - margin; };
}

Shape outline(Shape shape, double thickness) {
  return [shape = std::move(shape), thickness](Point point) {
    return std::abs(shape(point)) - thickness / 2;
  };
}

Canvas::Canvas(double radius)
    : radius_(radius),
      side_(2 * static_cast<int>(std::ceil(radius))),
      pixels_(static_cast<std::size_t>(side_ * side_), black.faded(0)) {}

void Canvas::set_rotation(double radians) { x_axis_ = {std::cos(radians), std::sin(radians)}; }

void Canvas::fill(const Shape& shape, Colour colour, double blur) {
  const Point y_axis{-x_axis_.y, x_axis_.x};
  const double fade = std::max(blur * radius_, 1.0);
  const double middle = (side_ - 1) / 2.0;
  for (int y = 0; y < side_; ++y) {
    const auto row = pixels_.begin() + std::ptrdiff_t{y} * side_;
    for (int x = 0; x < side_; ++x) {
      const Point point = Point{x - middle, y - middle} * (1 / radius_);
      const double outside = shape({dot(point, x_axis_), dot(point, y_axis)}) * radius_ - fade / 2;
      if (outside >= 0) {
        x += static_cast<int>(outside);  // No pixel nearer than that can be touched.
      } else {
        row[x] = over(colour.faded(std::min(-outside / fade, 1.0)), row[x]);
      }
    }
  }
}

std::vector<std::uint8_t> Canvas::bytes() const {
  std::vector<std::uint8_t> result;
  result.reserve(4 * pixels_.size());
  for (const Colour& pixel : pixels_) {
    for (const double part : {pixel.red, pixel.green, pixel.blue, pixel.alpha}) {
      result.push_back(to_byte(part));
    }
  }
  return result;
}

}  // namespace kit
