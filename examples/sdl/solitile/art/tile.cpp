#include "sdl/solitile/art/tile.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace solitile::art {
namespace {

kit::Shape top_of(TileSize size) {
  return kit::rounded_box({0, 0, 1.0 * size.width, 1.0 * size.height}, 0.11 * size.width);
}

}  // namespace

TileSize TileSize::of_height(double pixels) {
  const auto whole = [](double part) { return std::max(static_cast<int>(std::lround(part)), 1); };
  const double across = pixels / tile_aspect;
  return {whole(across), whole(pixels), whole(across * tile_thickness)};
}

kit::Shape silhouette(TileSize size) {
  return [top = top_of(size), size](kit::Point point) {
    const double slide =
        std::clamp(std::max(point.x - size.width, point.y - size.height) + 0.11 * size.width, 0.0,
                   1.0 * size.depth);
    return top(point - kit::Point{slide, slide});
  };
}

kit::Bitmap tile_bitmap(TileSize size, int face, Look look) {
  const int width = size.width + size.depth;
  const int height = size.height + size.depth;
  return {"tile " + std::to_string(face) + " " + std::to_string(static_cast<int>(look)), width,
          height, [=] {
            kit::Canvas canvas{width, height};
            canvas.fill(silhouette(size), kit::rgb(0x8a6f45));
            canvas.fill(kit::grown(top_of(size), -1),
                        mix(kit::rgb(0xfff8e6), kit::rgb(0xe09000), static_cast<int>(look) / 6.0));
            for (int bit = 0; bit < 7 && face != blank_face; ++bit) {
              if (((face + 1) >> bit & 1) == 0) continue;
              const int row = bit / 3;
              canvas.fill(
                  kit::disc({size.width * (bit % 3 + 1) / 4.0, size.height * (row + 1) / 4.0},
                            size.width / 10.0),
                  kit::black);
            }
            return canvas.bytes();
          }};
}

kit::Bitmap shadow_bitmap(TileSize size) {
  const int width = size.width + 3 * size.depth;
  const int height = size.height + 3 * size.depth;
  return {"shadow", width, height, [=] {
            kit::Canvas canvas{width, height};
            canvas.fill(kit::moved(top_of(size), {2.0 * size.depth, 2.0 * size.depth}),
                        kit::black.faded(0.4), 2 * size.depth);
            return canvas.bytes();
          }};
}

}  // namespace solitile::art
