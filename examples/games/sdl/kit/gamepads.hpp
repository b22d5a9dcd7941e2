#pragma once

#include <map>
#include <optional>

#include "sdl/kit/event.hpp"
#include "sdl/kit/sdl.hpp"

namespace kit {

/// Opens gamepads as they are plugged in, and turns their buttons and sticks into actions.
class Gamepads {
 public:
  /// If SDL can't look for gamepads, there are none, and the program runs without.
  Gamepads();

  [[nodiscard]] std::optional<Action> translate(const SDL_Event& event);

 private:
  struct Pad {
    Owned<SDL_GameController> controller;
    std::optional<Action> stick_direction{};
  };

  void open(int device_index);
  [[nodiscard]] std::optional<Action> read_stick(SDL_JoystickID id);

  Cleanup quit_{[] { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }};
  std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace kit
