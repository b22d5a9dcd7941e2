#pragma once

#include <map>
#include <optional>
#include <vector>

#include "sdl/kit/event.hpp"
#include "sdl/kit/sdl.hpp"

namespace kit {

/// Opens gamepads as they are plugged in, and turns their buttons and sticks into commands.
class Gamepads {
 public:
  /// If SDL can't look for gamepads, there are none, and the program runs without.
  Gamepads();

  [[nodiscard]] std::optional<Event> translate(const SDL_Event& event);

  /// The directions that are being held.
  [[nodiscard]] std::vector<Event> held() const;
  [[nodiscard]] bool empty() const { return pads_.empty(); }

 private:
  struct Pad {
    Owned<SDL_GameController> controller;
    std::optional<common::Command> stick_direction{};
  };

  void open(int device_index);
  [[nodiscard]] std::optional<common::Command> read_stick(SDL_JoystickID id);
  [[nodiscard]] int player_of(SDL_JoystickID id) const;

  Cleanup quit_{[] { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }};
  std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace kit
