#pragma once

#include <cstdint>

namespace kit {

/// Each part runs from 0 to 1. The colour is not multiplied by its alpha.
struct Colour {
  double red = 0;
  double green = 0;
  double blue = 0;
  double alpha = 1;

  [[nodiscard]] constexpr Colour faded(double opacity) const {
    return {red, green, blue, alpha * opacity};
  }
};

/// From 0xRRGGBB.
[[nodiscard]] constexpr Colour rgb(std::uint32_t hex) {
  return {(hex >> 16 & 255) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0};
}

/// From `a` at 0 to `b` at 1.
[[nodiscard]] constexpr Colour mix(Colour a, Colour b, double share) {
  return {a.red + (b.red - a.red) * share, a.green + (b.green - a.green) * share,
          a.blue + (b.blue - a.blue) * share, a.alpha + (b.alpha - a.alpha) * share};
}

/// A part of a colour, from 0 to 255.
[[nodiscard]] constexpr std::uint8_t to_byte(double part) {
  return static_cast<std::uint8_t>(part >= 1 ? 255 : part * 256);
}

/// As 0xRRGGBB.
[[nodiscard]] constexpr int hex_of(Colour colour) {
  return to_byte(colour.red) << 16 | to_byte(colour.green) << 8 | to_byte(colour.blue);
}

inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour black = rgb(0x000000);

/// The colours of pages and menus.
namespace theme {
inline constexpr Colour background = rgb(0x0e1a17);
inline constexpr Colour panel = rgb(0x142521);
inline constexpr Colour button = rgb(0x213a33);
inline constexpr Colour accent = rgb(0xa5e04f);
inline constexpr Colour gold = rgb(0xf7d358);
inline constexpr Colour text = rgb(0xf1f5e8);
inline constexpr Colour quiet_text = rgb(0x97b3a5);
}  // namespace theme

}  // namespace kit
