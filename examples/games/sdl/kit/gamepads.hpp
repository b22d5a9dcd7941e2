#pragma once

#include <map>
#include <optional>
#include <vector>

#include "sdl/kit/event.hpp"
#include "sdl/kit/sdl.hpp"

namespace kit {

/// Opens gamepads as they are plugged in, and turns their buttons and sticks into commands.
/// Each takes the first free seat, and keeps it until it is unplugged.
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
    int player;
    std::optional<common::Command> stick_direction{};

    [[nodiscard]] std::optional<Event> read_stick();
  };

  void open(int device_index);

  Cleanup quit_{[] { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }};
  std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace kit
