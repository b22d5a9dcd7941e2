#include "sdl/kit/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace kit {
namespace {

Colour over(Colour top, Colour bottom) {
  if (top.alpha >= 1) return top;
  const double alpha = top.alpha + bottom.alpha * (1 - top.alpha);
  if (alpha <= 0) return bottom;
  Colour result = mix(bottom, top, top.alpha / alpha);
  result.alpha = alpha;
  return result;
}

/// The point's coordinates on axes that are turned so.
Point on_axes(Point x_axis, Point point) {
  return {dot(point, x_axis), dot(point, {-x_axis.y, x_axis.x})};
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

Shape clipped(Shape shape, Shape window) {
  return [shape = std::move(shape), window = std::move(window)](Point point) {
    return std::max(shape(point), window(point));
  };
}

Shape without(Shape shape, Shape hole) {
  return [shape = std::move(shape), hole = std::move(hole)](Point point) {
    return std::max(shape(point), -hole(point));
  };
}

Shape moved(Shape shape, Point offset) {
  return [shape = std::move(shape), offset](Point point) { return shape(point - offset); };
}

Shape scaled(Shape shape, double factor) {
  return [shape = std::move(shape), factor](Point point) {
    return shape(point * (1 / factor)) * factor;
  };
}

Shape turned(Shape shape, double radians) {
  const Point x_axis{std::cos(radians), std::sin(radians)};
  return [shape = std::move(shape), x_axis](Point point) { return shape(on_axes(x_axis, point)); };
}

Shape mirrored(Shape shape) {
  return [shape = std::move(shape)](Point point) {
    return std::min(shape(point), shape({-point.x, point.y}));
  };
}

Canvas::Canvas(double radius) : Canvas(side_for(radius), side_for(radius)) {
  set_view({width_ / 2.0, height_ / 2.0}, radius);
}

Canvas::Canvas(int width, int height)
    : width_(width),
      height_(height),
      pixels_(static_cast<std::size_t>(width * height), black.faded(0)) {}

void Canvas::set_view(Point origin, double unit) {
  origin_ = origin;
  unit_ = unit;
}

void Canvas::set_rotation(double radians) { x_axis_ = {std::cos(radians), std::sin(radians)}; }

void Canvas::fill(const Shape& shape, Colour colour, double blur) {
  const Shading plain = [colour](Point) { return colour; };
  shade(shape, plain, blur);
}

void Canvas::shade(const Shape& shape, const Shading& shading, double blur) {
  const double fade = std::max(blur * unit_, 1.0);
  for (int y = 0; y < height_; ++y) {
    const auto row = pixels_.begin() + std::ptrdiff_t{y} * width_;
    // The edge is at least this far away, so the shape need not be asked at every pixel.
    double outside = 0;
    for (int x = 0; x < width_; ++x) {
      const Point point = on_axes(x_axis_, (Point{x + 0.5, y + 0.5} - origin_) * (1 / unit_));
      outside = outside + 1 < -fade ? outside + 1 : shape(point) * unit_ - fade / 2;
      if (outside >= 0) {
        x += static_cast<int>(outside);
      } else {
        row[x] = over(shading(point).faded(std::min(-outside / fade, 1.0)), row[x]);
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
