#include "sdl/solitile/art/celebration.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "sdl/solitile/art/face.hpp"
#include "sdl/solitile/art/tile.hpp"
#include "souiller/random/pcg32.hpp"

namespace solitile::art {
namespace {

// In seconds.
constexpr double tile_interval = 0.13;
constexpr double tile_flight = 4.2;

/// Leaps from the middle of the lower edge, and bounces along it out of sight.
void draw_leaping_tile(kit::Painter& painter, kit::Box area, int board_number, int number,
                       double age) {
  // A tile has the same luck in every frame.
  souiller::Pcg32 rng{static_cast<std::uint64_t>(board_number) << 32 |
                      static_cast<std::uint32_t>(number)};
  const auto between = [&rng](double least, double most) {
    return least + (most - least) * std::ldexp(rng(), -32);
  };
  constexpr double height = 78;
  constexpr double gravity = 900;
  const double side = number % 2 == 0 ? 1 : -1;
  const double across = side * between(1, 1.5) * (area.width / 2 + height) / tile_flight;
  const double spin = side * between(1.5, 5);

  // The jets sway, so that the tiles fly in ribbons.
  const double leap = area.height * (0.6 + 0.22 * std::sin(0.2 * number));
  double speed = std::sqrt(2 * gravity * leap);
  double aloft = age;
  for (int bounce = 0; bounce < 8 && aloft > 2 * speed / gravity; ++bounce) {
    aloft -= 2 * speed / gravity;
    speed *= 0.62;
  }
  const double floor = area.bottom() + height * (0.8 - 1.35 * std::min(age, 1.0));
  const kit::Point centre{area.centre().x + across * age,
                          floor - std::max(speed - gravity * aloft / 2, 0.0) * aloft};

  const double scale = painter.pixels_per_unit();
  const int face = static_cast<int>(between(0, picture_count));
  const kit::Bitmap tile = tile_bitmap(TileSize::of_height(height * scale), face);
  painter.paste_turned(tile, kit::Box::around(centre, tile.width / scale, tile.height / scale),
                       spin * age);
}

}  // namespace

void draw_celebration(kit::Painter& painter, kit::Box area, double seconds, int board_number) {
  // Begins again each hour, long before a count could overflow.
  seconds = std::fmod(std::max(seconds, 0.0), 3600);
  painter.clip(area);
  painter.fill(area, kit::rgb(0x05061a).faded(0.72 * std::min(seconds, 1.0)));
  const int oldest =
      static_cast<int>(std::max(std::ceil((seconds - tile_flight) / tile_interval), 0.0));
  for (int number = oldest; number * tile_interval <= seconds; ++number)
    draw_leaping_tile(painter, area, board_number, number, seconds - number * tile_interval);
  painter.clip(std::nullopt);
}

}  // namespace solitile::art
