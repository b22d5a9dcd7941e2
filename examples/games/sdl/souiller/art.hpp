// The game's pictures. Unless a comment says otherwise, each fills its canvas.
#pragma once

#include <array>
#include <cstdint>

#include "sdl/kit/painter.hpp"
#include "souiller/snake/rules/input.hpp"

namespace game::art {

inline constexpr kit::Colour skin = kit::rgb(0x8fd444);
inline constexpr kit::Colour alarm = kit::rgb(0xff5f52);
inline constexpr kit::Colour stone = kit::rgb(0x7c9189);

[[nodiscard]] kit::Sprite apple(bool golden = false);
[[nodiscard]] kit::Sprite portal();
[[nodiscard]] kit::Sprite arrow(souiller::snake::Input way);
[[nodiscard]] kit::Sprite dropping();
[[nodiscard]] kit::Sprite wall();

/// These are white, to be tinted. A body is a row of beads that overlap.
[[nodiscard]] kit::Sprite bead();
[[nodiscard]] kit::Sprite ring();
[[nodiscard]] kit::Sprite glow();

/// The snakes of a match differ in their colours and in the marks on their backs.
struct Look {
  kit::Colour skin;
  kit::Colour tail;
  kit::Colour marks;
};

inline constexpr std::array looks{Look{skin, kit::rgb(0x35b879), kit::theme::gold},
                                  Look{kit::rgb(0x58b4ff), kit::rgb(0x3d78e8), kit::white},
                                  Look{kit::rgb(0xff9d3c), kit::rgb(0xe07420), kit::rgb(0x40200a)},
                                  Look{kit::rgb(0xc48cf5), kit::rgb(0x9560dc), kit::white},
                                  Look{kit::rgb(0xe9e9e0), kit::rgb(0xb4bcbc), kit::rgb(0x20262a)}};

/// A white spot, cross, ring or diamond for the snakes from number 1. Number 0 has bands instead.
[[nodiscard]] kit::Sprite mark(int snake);

enum class Face : std::uint8_t { calm, tongue_out, dead };

/// Looks along `direction`. The canvas reaches one cell each way, to hold the tongue.
[[nodiscard]] kit::Sprite head(int snake, kit::Point direction, Face face);

/// A snake's head as lists show it.
[[nodiscard]] inline kit::Sprite portrait(int snake, bool alive = true) {
  return head(snake, {1, 0}, alive ? Face::calm : Face::dead);
}

}  // namespace game::art
