// The game's pictures. Unless a comment says otherwise, each fills its canvas.
#pragma once

#include <cstdint>

#include "sdl/kit/painter.hpp"

namespace game::art {

inline constexpr kit::Colour skin = kit::rgb(0x8fd444);
inline constexpr kit::Colour alarm = kit::rgb(0xff5f52);
inline constexpr kit::Colour gold = kit::rgb(0xf7d358);
inline constexpr kit::Colour stone = kit::rgb(0x7c9189);

[[nodiscard]] kit::Sprite apple();
[[nodiscard]] kit::Sprite dropping();
[[nodiscard]] kit::Sprite wall();

/// These are white, to be tinted. A body is a row of beads that overlap.
[[nodiscard]] kit::Sprite bead();
[[nodiscard]] kit::Sprite ring();
[[nodiscard]] kit::Sprite glow();

enum class Face : std::uint8_t { calm, tongue_out, dead };

/// Looks along `direction`. The canvas reaches one cell each way, to hold the tongue.
[[nodiscard]] kit::Sprite head(kit::Point direction, Face face);

}  // namespace game::art
