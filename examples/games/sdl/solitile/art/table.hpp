// What the tiles lie on.
#pragma once

#include "sdl/kit/painter.hpp"

namespace solitile::art {

inline constexpr int ega_colour_count = 64;

/// The number's bits are rgbRGB: a capital is two thirds of that primary, a small letter one third.
[[nodiscard]] constexpr kit::Colour ega_colour(int number) {
  const auto primary = [number](int bit) {
    return (2 * (number >> bit & 1) + (number >> (bit + 3) & 1)) / 3.0;
  };
  return {primary(2), primary(1), primary(0)};
}

/// Felt in a shade of that EGA colour. It may be light or dark, so text on it needs a panel.
void draw_table(kit::Painter& painter, kit::Box area, int colour_number);

}  // namespace solitile::art
