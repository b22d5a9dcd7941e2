#pragma once

#include <cstdint>
#include <string>

#include "sdl/kit/geometry.hpp"

namespace kit {

/// What happened, whichever device it came from. A held key counts once.
enum class Action : std::uint8_t {
  // Arrows, WASD, the d-pad or the left stick.
  up,
  right,
  down,
  left,

  confirm,      ///< Enter, Space, or the gamepad's A.
  back,         ///< The gamepad's B, or the right mouse button: milder than `escape`.
  escape,       ///< Esc, or the gamepad's Back.
  pause,        ///< P, Pause, or the gamepad's Start.
  type,         ///< A digit, or Backspace, which does repeat.
  text,         ///< Something was typed, while the program wants text.
  drop,         ///< A file was dropped on the window.
  point,        ///< The mouse moved.
  click,        ///< The left mouse button went down.
  interrupt,    ///< The window lost the focus, or a gamepad was unplugged.
  full_screen,  ///< F11.
  redraw,       ///< The window was uncovered or resized.
  reset,        ///< The graphics device lost its textures.
  quit,
};

struct Event {
  Action action;
  Point place{};       ///< For `point` and `click`.
  char character = 0;  ///< For `type`: '0' to '9', or '\b'.
  std::string text{};  ///< In UTF-8: what was typed for `text`, and the path for `drop`.
};

}  // namespace kit
