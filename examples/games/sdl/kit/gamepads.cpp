#include "sdl/kit/gamepads.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kit {
namespace {

std::optional<Action> action_of(Uint8 button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
      return Action::up;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
      return Action::right;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
      return Action::down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
      return Action::left;
    case SDL_CONTROLLER_BUTTON_A:
      return Action::confirm;
    case SDL_CONTROLLER_BUTTON_B:
      return Action::back;
    case SDL_CONTROLLER_BUTTON_BACK:
      return Action::escape;
    case SDL_CONTROLLER_BUTTON_START:
      return Action::pause;
    default:
      return std::nullopt;
  }
}

/// Where a stick points. Between the clear cases it stays as it was, so a tremor makes no turns.
std::optional<Action> direction_of(Point tilt, std::optional<Action> before) {
  constexpr double released = 0.3;
  constexpr double pushed = 0.5;
  constexpr double clear_lead = 1.3;
  const double across = std::abs(tilt.x);
  const double along = std::abs(tilt.y);
  if (std::max(across, along) < released) return std::nullopt;
  if (across > std::max(pushed, along * clear_lead)) {
    return tilt.x > 0 ? Action::right : Action::left;
  }
  if (along > std::max(pushed, across * clear_lead)) return tilt.y > 0 ? Action::down : Action::up;
  return before;
}

}  // namespace

// SDL reports the gamepads that are already there as if they had just been plugged in.
Gamepads::Gamepads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

std::optional<Action> Gamepads::translate(const SDL_Event& event) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      open(event.cdevice.which);
      return std::nullopt;
    case SDL_CONTROLLERDEVICEREMOVED:
      if (pads_.erase(event.cdevice.which) == 0) return std::nullopt;
      return Action::interrupt;
    case SDL_CONTROLLERBUTTONDOWN:
      return action_of(event.cbutton.button);
    case SDL_CONTROLLERAXISMOTION:
      return read_stick(event.caxis.which);
    default:
      return std::nullopt;
  }
}

void Gamepads::open(int device_index) {
  Owned<SDL_GameController> controller{SDL_GameControllerOpen(device_index),
                                       SDL_GameControllerClose};
  if (!controller) return;
  pads_.emplace(SDL_JoystickGetDeviceInstanceID(device_index), Pad{std::move(controller)});
}

// Both axes are read together: an event holds only one, and half a move may point another way.
std::optional<Action> Gamepads::read_stick(SDL_JoystickID id) {
  const auto found = pads_.find(id);
  if (found == pads_.end()) return std::nullopt;
  Pad& pad = found->second;
  const auto tilt = [&](SDL_GameControllerAxis axis) {
    return SDL_GameControllerGetAxis(pad.controller.get(), axis) / double{SDL_JOYSTICK_AXIS_MAX};
  };
  const std::optional<Action> direction = direction_of(
      {tilt(SDL_CONTROLLER_AXIS_LEFTX), tilt(SDL_CONTROLLER_AXIS_LEFTY)}, pad.stick_direction);
  if (direction == std::exchange(pad.stick_direction, direction)) return std::nullopt;
  return direction;
}

}  // namespace kit
