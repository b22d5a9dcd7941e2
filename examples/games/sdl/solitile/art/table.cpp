#include "sdl/solitile/art/table.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "souiller/random/pcg32.hpp"

namespace solitile::art {
namespace {

/// A pool of lamplight, with the grain of cloth.
std::vector<std::uint8_t> paint_felt(int width, int height, kit::Colour dye) {
  std::vector<std::uint8_t> bytes(static_cast<std::size_t>(4 * width * height), 255);
  souiller::Pcg32 rng{0};
  auto pixel = bytes.begin();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x, pixel += 4) {
      const kit::Point from_lamp{1.0 * x / width - 0.45, 1.0 * y / height - 0.42};
      const double grain = static_cast<double>(rng() % 256) / 255;
      const double light = (0.95 + 0.05 * grain) / (1 + 1.5 * dot(from_lamp, from_lamp));
      pixel[0] = kit::to_byte(light * dye.red);
      pixel[1] = kit::to_byte(light * dye.green);
      pixel[2] = kit::to_byte(light * dye.blue);
    }
  }
  return bytes;
}

/// No cloth is as pure as a screen's colours, or as black; nor may it outshine the tiles.
kit::Colour dye_of(kit::Colour colour) {
  const double grey = 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue;
  const kit::Colour muted = mix(colour, {grey, grey, grey}, 0.33);
  return mix(kit::rgb(0x303438), muted, 0.8 - 0.14 * grey);
}

}  // namespace

void draw_table(kit::Painter& painter, kit::Box area, int colour_number) {
  const auto pixels = [scale = painter.pixels_per_unit()](double from, double to) {
    return std::max(static_cast<int>(std::lround(to * scale) - std::lround(from * scale)), 1);
  };
  const int width = pixels(area.left, area.right());
  const int height = pixels(area.top, area.bottom());
  // A tint would serve, but takes a software renderer several times as long.
  const auto paint = [=] { return paint_felt(width, height, dye_of(ega_colour(colour_number))); };
  painter.paste({"felt", width, height, paint, colour_number}, {area.left, area.top});
}

}  // namespace solitile::art
