#include "sdl/solitile/art/tile.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "sdl/kit/path.hpp"
#include "sdl/solitile/art/face.hpp"

namespace solitile::art {
namespace {

using kit::Canvas;
using kit::Colour;
using kit::Point;
using kit::rgb;
using kit::Shape;

constexpr Colour edge_colour = rgb(0x3a2812);
constexpr Colour chosen_colour = rgb(0x7a1c08);

kit::Box top_box(TileSize size) { return {0, 0, 1.0 * size.width, 1.0 * size.height}; }
double corner_radius(TileSize size) { return 0.11 * size.width; }
double edge_width(TileSize size) { return std::clamp(size.width / 50.0, 0.4, 2.5); }
Shape top_of(TileSize size) { return kit::rounded_box(top_box(size), corner_radius(size)); }

/// From the centre of the top's lower right corner.
Point from_corner(TileSize size, Point point) {
  return point - Point{size.width - corner_radius(size), size.height - corner_radius(size)};
}

Colour ivory_of(Look look) {
  switch (look) {
    case Look::hovered:
      return kit::white;
    case Look::selected:
      return rgb(0xffd957);
    case Look::hinted:
      return rgb(0xbdeeff);
    case Look::ghost:
      return rgb(0xc9f7c4);
    case Look::doomed:
      return rgb(0xffb0a3);
    default:
      return rgb(0xfcf5e1);
  }
}

/// Ivory on a wooden back. The lower side is darker than the right.
void paint_sides(Canvas& canvas, TileSize size, Colour ivory) {
  const Shape body = silhouette(size);
  const double edge = edge_width(size);
  const auto lit = [size](Colour colour) {
    return [=](Point point) {
      const auto [x, y] = from_corner(size, point);
      const double underneath = std::clamp(0.5 + (y - x) / (2 * corner_radius(size)), 0.0, 1.0);
      return mix(colour, edge_colour, 0.1 + 0.24 * underneath);
    };
  };
  canvas.fill(body, edge_colour);
  canvas.shade(kit::grown(body, -edge), lit(rgb(0xc9853c)));
  const Shape upper = silhouette({size.width, size.height, (size.depth + 1) / 2});
  canvas.shade(kit::grown(upper, -edge), lit(mix(ivory, rgb(0xd3b47a), 0.7)));
}

/// Bevelled: bright towards the light, and dull away from it.
void paint_top(Canvas& canvas, TileSize size, Colour ivory) {
  const double bevel = size.width / 28.0;
  const Shape top = kit::grown(top_of(size), -edge_width(size));
  const Colour dull = mix(ivory, rgb(0xc7a96b), 0.3);
  canvas.fill(top, mix(dull, rgb(0xa88a55), 0.25));
  canvas.fill(kit::clipped(top, kit::moved(top, {-bevel, -bevel})), mix(ivory, kit::white, 0.85));
  canvas.shade(
      kit::grown(top, -bevel),
      [=](Point point) {
        const double far = (point.x + point.y) / (size.width + size.height);
        return mix(ivory, dull, 0.8 * far * far);
      },
      bevel);
}

void paint_mark(Canvas& canvas, TileSize size, Look look) {
  const kit::Box box = top_box(size);
  const auto frame = [&](double share) {
    return kit::without(top_of(size), kit::grown(top_of(size), -share * box.width));
  };
  const auto corners = [&](double share) {
    const double arm = 0.32 * box.width;
    const kit::Box across{-box.width, arm, 3 * box.width, box.height - 2 * arm};
    const kit::Box down{arm, -box.height, box.width - 2 * arm, 3 * box.height};
    return kit::without(kit::without(frame(share), kit::rounded_box(across, 0)),
                        kit::rounded_box(down, 0));
  };
  if (look == Look::hovered) canvas.fill(frame(0.05), rgb(0x2b2118));
  if (look == Look::ghost) canvas.fill(corners(0.08), rgb(0x0b4d1c));
  if (look == Look::hinted) canvas.fill(corners(0.15), rgb(0x0a2f86));
  if (look == Look::selected) canvas.fill(frame(0.115), chosen_colour);
  // Without a bright rim, a dark mark would merge with a dark table.
  if (look == Look::hinted || look == Look::selected) canvas.fill(frame(0.035), kit::white);

  // From here on, in hundredths of the width. The top left is the last part to be hidden.
  canvas.set_view({}, box.width / 100);
  if (look == Look::selected) {
    canvas.fill(kit::disc({21, 21}, 18), chosen_colour);
    canvas.fill(kit::line("M12 22 L19 29 L30 14", 6), kit::white);
  }
  if (look == Look::doomed) {
    canvas.fill(kit::line("M24 35 L76 95 M76 35 L24 95", 15), rgb(0x9c1010));
  }
}

std::vector<std::uint8_t> paint_tile(TileSize size, int face, Look look) {
  Canvas canvas{size.width + size.depth, size.height + size.depth};
  paint_sides(canvas, size, ivory_of(look));
  paint_top(canvas, size, ivory_of(look));
  if (face != blank_face) paint_face(canvas, top_box(size), face);
  if (look == Look::dimmed) canvas.fill(silhouette(size), rgb(0x4a463f).faded(0.34));
  paint_mark(canvas, size, look);
  return canvas.bytes();
}

std::vector<std::uint8_t> paint_shadow(TileSize size, int margins) {
  constexpr Colour shade = rgb(0x140a02);
  Canvas canvas{size.width + margins, size.height + margins};
  canvas.set_view(Point{1, 1} * shadow_margin(size), size.depth);
  const Shape top = kit::scaled(top_of(size), 1.0 / size.depth);
  // A halo shows the step on the two sides that face the light.
  canvas.fill(kit::grown(top, 0.45), shade.faded(0.5), 1.3);
  canvas.fill(kit::moved(top, {1.9, 1.9}), shade.faded(0.5), 2);
  return canvas.bytes();
}

}  // namespace

TileSize TileSize::of_height(double pixels) {
  const auto whole = [](double part) { return std::max(static_cast<int>(std::lround(part)), 1); };
  const double across = pixels / tile_aspect;
  return {whole(across), whole(pixels), whole(across * tile_thickness)};
}

Shape silhouette(TileSize size) {
  // The top, slid down the diagonal to where it is nearest to the point.
  return [top = top_of(size), size](Point point) {
    const double radius = corner_radius(size);
    const auto [x, y] = from_corner(size, point);
    const double slide =
        x > y ? std::min(x, (x + point.y - radius) / 2) : std::min(y, (y + point.x - radius) / 2);
    return top(point - Point{1, 1} * std::clamp(slide, 0.0, 1.0 * size.depth));
  };
}

kit::Bitmap tile_bitmap(TileSize size, int face, Look look) {
  return {"tile " + std::to_string(face) + " " + std::to_string(static_cast<int>(look)) + " " +
              std::to_string(size.depth),
          size.width + size.depth, size.height + size.depth,
          [=] { return paint_tile(size, face, look); }};
}

kit::Bitmap shadow_bitmap(TileSize size) {
  const int margins = 2 * shadow_margin(size) + size.depth;
  return {"shadow " + std::to_string(size.depth), size.width + margins, size.height + margins,
          [=] { return paint_shadow(size, margins); }};
}

}  // namespace solitile::art
