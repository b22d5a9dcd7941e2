#include "sdl/solitile/art/celebration.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "sdl/solitile/art/face.hpp"
#include "sdl/solitile/art/tile.hpp"
#include "souiller/random/pcg32.hpp"

namespace solitile::art {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

/// The chances of one rocket or one tile, the same in every frame.
class Luck {
 public:
  Luck(int board_number, int number)
      : rng_(static_cast<std::uint64_t>(board_number) << 32 | static_cast<std::uint32_t>(number)) {}

  double between(double least, double most) {
    return least + (most - least) * std::ldexp(rng_(), -32);
  }

 private:
  souiller::Pcg32 rng_;
};

/// Of things that start every `interval` and last for `life`, calls `draw(number, age)` for those
/// that are alive, the oldest first.
template <class Draw>
void for_each_alive(double seconds, double interval, double life, Draw draw) {
  const int first = static_cast<int>(std::max(std::ceil((seconds - life) / interval), 0.0));
  for (int number = first; number * interval <= seconds; ++number) {
    draw(number, seconds - number * interval);
  }
}

constexpr kit::Sprite spark{[](kit::Canvas& canvas, int) {
  canvas.fill(kit::disc({}, 0.55), kit::white.faded(0.3), 0.9);
  canvas.fill(kit::disc({}, 0.36), kit::white, 0.2);
}};

constexpr kit::Sprite flash{[](kit::Canvas& canvas, int) {
  canvas.shade(kit::disc({}, 1), [](kit::Point point) {
    return kit::rgb(0xfff0c8).faded(std::pow(std::max(1 - length(point), 0.0), 2));
  });
}};

/// A bright head at `place(age)`, and a tail through where it has been in the last `tail` seconds.
template <class Place>
void draw_comet(kit::Painter& painter, Place place, double age, double tail, kit::Colour colour) {
  constexpr int beads = 12;
  for (int bead = beads - 1; bead >= 0; --bead) {
    const double then = age - tail * bead / beads;
    if (then < 0) continue;
    const kit::Colour hot = bead == 0 ? mix(colour, kit::white.faded(colour.alpha), 0.6) : colour;
    painter.draw(spark, place(then), 8.5 - 0.35 * bead, hot.faded(1 - 1.0 * bead / beads));
  }
}

constexpr double rocket_climb = 0.7;
constexpr double rocket_burn = 1.9;

void draw_rocket(kit::Painter& painter, kit::Box area, Luck luck, double age) {
  constexpr std::array colours{kit::rgb(0xff5a52), kit::rgb(0xffd23f), kit::rgb(0x6fe86a),
                               kit::rgb(0x4fc9ff), kit::rgb(0xdd7bff), kit::rgb(0xff9a3c)};
  const kit::Point peak{area.left + area.width * luck.between(0.12, 0.88),
                        area.top + area.height * luck.between(0.16, 0.38)};
  const kit::Point pad{peak.x + luck.between(-60, 60), area.bottom()};
  if (age < rocket_climb) {
    const auto place = [&](double t) { return mix(peak, pad, std::pow(1 - t / rocket_climb, 2)); };
    draw_comet(painter, place, age, 0.1, colours[1]);
    return;
  }

  const double burnt = age - rocket_climb;
  const double brightness = 1 - std::pow(burnt / rocket_burn, 3);
  painter.draw(flash, peak, 110, kit::white.faded(std::max(0.7 - 2.5 * burnt, 0.0)));
  double radius = area.height * luck.between(0.17, 0.27);
  for (const int rays : {26, 14}) {
    const kit::Colour colour =
        colours.at(static_cast<std::size_t>(luck.between(0, colours.size())));
    for (int ray = 0; ray < rays; ++ray) {
      const double angle = full_turn * (ray + luck.between(0, 0.5)) / rays;
      const kit::Point reach =
          kit::Point{std::cos(angle), std::sin(angle)} * (radius * luck.between(0.85, 1));
      const auto place = [&](double t) {
        return peak + reach * (1 - std::exp(-2.6 * t)) + kit::Point{0, 22 * t * t};
      };
      draw_comet(painter, place, burnt, 0.5 * burnt, colour.faded(brightness));
    }
    radius *= 0.55;
  }
}

constexpr double tile_flight = 4.2;

/// Leaps from the middle of the lower edge, and bounces along it out of sight.
void draw_leaping_tile(kit::Painter& painter, kit::Box area, Luck luck, int number, double age) {
  constexpr double height = 78;
  constexpr double gravity = 900;
  const double side = number % 2 == 0 ? 1 : -1;
  const double across = side * luck.between(1, 1.5) * (area.width / 2 + height) / tile_flight;
  const double spin = side * luck.between(1.5, 5);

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
  const int face = static_cast<int>(luck.between(0, picture_count));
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
  for_each_alive(seconds, 0.45, rocket_climb + rocket_burn, [&](int number, double age) {
    draw_rocket(painter, area, {board_number, 2 * number}, age);
  });
  for_each_alive(seconds, 0.13, tile_flight, [&](int number, double age) {
    draw_leaping_tile(painter, area, {board_number, 2 * number + 1}, number, age);
  });
  painter.clip(std::nullopt);
}

}  // namespace solitile::art
