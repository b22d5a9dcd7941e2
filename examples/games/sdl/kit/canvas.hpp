// Smooth shapes, which SDL lacks, painted into memory.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "sdl/kit/colour.hpp"
#include "sdl/kit/geometry.hpp"

namespace kit {

/// The distance from a point to a shape's edge, negative inside. It may be an underestimate.
using Shape = std::function<double(Point)>;

[[nodiscard]] Shape disc(Point centre, double radius);
[[nodiscard]] Shape ellipse(Point centre, double radius_x, double radius_y);
[[nodiscard]] Shape rounded_box(Box box, double corner_radius);

/// A line with round ends.
[[nodiscard]] Shape stroke(Point from, Point to, double radius);

/// Both shapes, with the creases between them filled in over about `smoothing`.
[[nodiscard]] Shape merged(Shape a, Shape b, double smoothing);

/// Larger by `margin` all round.
[[nodiscard]] Shape grown(Shape shape, double margin);

/// A band along the shape's edge.
[[nodiscard]] Shape outline(Shape shape, double thickness);

/// Only what lies in both.
[[nodiscard]] Shape clipped(Shape shape, Shape window);

[[nodiscard]] Shape without(Shape shape, Shape hole);
[[nodiscard]] Shape moved(Shape shape, Point offset);

/// Both about the origin; a turn is clockwise.
[[nodiscard]] Shape scaled(Shape shape, double factor);
[[nodiscard]] Shape turned(Shape shape, double radians);

/// The shape and its reflection in the line x = 0.
[[nodiscard]] Shape mirrored(Shape shape);

/// The colour at each point.
using Shading = std::function<Colour(Point)>;

/// A picture, clear at first.
class Canvas {
 public:
  /// A square whose coordinates run from -1 to 1 each way. `radius` is the number of pixels from
  /// the centre to an edge, and need not be whole.
  explicit Canvas(double radius);

  /// Its coordinates count pixels from the top left corner.
  Canvas(int width, int height);

  /// Gives later shapes new coordinates. Both arguments are in pixels.
  void set_view(Point origin, double unit);

  /// Turns all later shapes clockwise about the origin.
  void set_rotation(double radians);

  /// Paints over what is there. The edge fades over `blur`, or over one pixel if that is more.
  void fill(const Shape& shape, Colour colour, double blur = 0);
  void shade(const Shape& shape, const Shading& shading, double blur = 0);

  /// A square's side in pixels. It is always even, so that pictures of any size share a centre.
  [[nodiscard]] static int side_for(double radius) {
    return 2 * static_cast<int>(std::ceil(radius));
  }

  /// Row by row: red, green, blue and alpha.
  [[nodiscard]] std::vector<std::uint8_t> bytes() const;

 private:
  int width_;
  int height_;
  Point origin_;
  double unit_ = 1;
  Point x_axis_{1, 0};
  std::vector<Colour> pixels_;
};

}  // namespace kit
