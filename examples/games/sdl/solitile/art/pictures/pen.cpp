#include "sdl/solitile/art/pictures/pen.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

namespace solitile::art::pictures {

Shape oval(Point centre, double radius_x, double radius_y) {
  constexpr int count = 40;
  std::vector<Point> corners;
  for (int corner = 0; corner < count; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / count;
    corners.push_back(centre + Point{radius_x * std::cos(angle), radius_y * std::sin(angle)});
  }
  return kit::polygon(std::move(corners));
}

Shape rosette(const Shape& shape, int count) {
  Shape all = shape;
  for (int copy = 1; copy < count; ++copy) {
    all = merged(std::move(all), turned(shape, 2 * std::numbers::pi * copy / count), 0.01);
  }
  return all;
}

void Pen::solid(const Shape& shape, kit::Colour colour) {
  canvas_->fill(grown(shape, 3), mix(colour, ink, 0.8));
  canvas_->fill(shape, mix(colour, ink, 0.2));
  const kit::Colour lit = mix(colour, white, 0.22);
  canvas_->shade(clipped(shape, moved(shape, {-3, -3})), [=](Point point) {
    return mix(colour, lit, std::clamp(0.2 - (point.x + point.y) / 80, 0.0, 1.0));
  });
}

void Pen::flat(const Shape& shape, kit::Colour colour) { canvas_->fill(shape, colour); }

void Pen::trace(std::string_view path, double thickness) { flat(line(path, thickness)); }

void Pen::gleam(std::string_view path, double thickness) {
  flat(line(path, thickness), white.faded(0.7));
}

}  // namespace solitile::art::pictures
