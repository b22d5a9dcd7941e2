#pragma once

#include <cstdint>
#include <string>

#include "sdl/kit/geometry.hpp"

namespace kit {

/// How a program hears of keys and buttons.
enum class Controls : std::uint8_t {
  arcade,   ///< As the actions from `up` to `type`, and `click`. A held key counts once.
  desktop,  ///< As `press`, `release` and `scroll`, with no gamepads. `text` comes as well.
};

/// For `Controls::desktop`. The keypad counts as it does without Num Lock.
enum class Key : std::uint8_t {
  other,
  left_button,
  right_button,
  up,
  right,
  down,
  left,
  home,
  page_up,
  page_down,
  enter,
  space,
  escape,
  backspace,
  tab,
  function,  ///< F1 to F10.
  letter,
};

/// What happened.
enum class Action : std::uint8_t {
  // Arrows, WASD, the d-pad or the left stick.
  up,
  right,
  down,
  left,

  confirm,  ///< Enter, Space, or the gamepad's A.
  back,     ///< The gamepad's B, or the right mouse button: milder than `escape`.
  escape,   ///< Esc, or the gamepad's Back.
  pause,    ///< P, Pause, or the gamepad's Start.
  type,     ///< A digit, or Backspace, which does repeat.
  text,     ///< Something was typed, while the program wants text.
  drop,     ///< A file was dropped on the window.
  point,    ///< The mouse moved.
  click,    ///< The left mouse button went down.
  press,
  release,
  scroll,
  interrupt,    ///< The window lost the focus, or a gamepad was unplugged.
  resume,       ///< The window has the focus again. Only for `Controls::desktop`.
  full_screen,  ///< F11.
  redraw,       ///< The window was uncovered or resized.
  reset,        ///< The graphics device lost its textures.
  quit,
};

struct Event {
  Action action;
  Point place{};       ///< For whatever the mouse does.
  char character = 0;  ///< For `type`: '0' to '9', or '\b'. For a letter: 'A' to 'Z'.
  std::string text{};  ///< In UTF-8: what was typed for `text`, and the path for `drop`.

  Key key = Key::other;
  int number = 0;  ///< Of a function key. For `scroll`, 1 is down and -1 up.
  bool repeat = false;
  bool shift = false;
  bool writes = false;  ///< Whether the key may give `text` too.
};

}  // namespace kit
