#pragma once

#include <cstdint>
#include <string>

#include "common/menu.hpp"
#include "sdl/kit/geometry.hpp"

namespace kit {

/// How a program hears of keys and buttons.
enum class Controls : std::uint8_t {
  arcade,   ///< As `command`, `text` and `click`. A held key counts once.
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
  undo,  ///< Ctrl+Z.
  redo,  ///< Ctrl+Y or Ctrl+Shift+Z.
};

/// What happened.
enum class Action : std::uint8_t {
  command,  ///< One of the commands of a menu or a game.
  text,     ///< What was typed, while the program wants text; and for `arcade`, always a digit or
            ///< "\b".
  drop,     ///< A file was dropped on the window.
  point,    ///< The mouse moved.
  click,    ///< The left mouse button went down.
  press,
  release,
  scroll,
  interrupt,    ///< The window lost the focus, or a gamepad was unplugged.
  resume,       ///< The window has the focus again.
  full_screen,  ///< F11.
  redraw,       ///< The window was uncovered or resized.
  reset,        ///< The graphics device lost its textures.
  close,        ///< The player wants to leave: the window's button, or Ctrl+Q.
  quit,         ///< The system wants the program to end, and can ask no questions.
};

struct Event {
  Action action;
  Point place{};       ///< For whatever the mouse does.
  char character = 0;  ///< For a letter: 'A' to 'Z'.
  std::string text{};  ///< In UTF-8: what was typed for `text`, and the path for `drop`.

  Key key = Key::other;
  int number = 0;  ///< Of a function key. For `scroll`, 1 is down and -1 up.
  bool repeat = false;
  bool shift = false;
  bool writes = false;  ///< Whether the key may give `text` too.
  common::Command command{};
  int player = 0;  ///< 0 for WASD and the first gamepad, and 1 for the arrows and the second.
};

[[nodiscard]] inline Event event_of(common::Command command, int player = 0) {
  return {.action = Action::command, .command = command, .player = player};
}

}  // namespace kit
