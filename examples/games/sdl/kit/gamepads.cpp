#include "sdl/kit/gamepads.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace kit {
namespace {

using common::Command;

constexpr std::array pad_buttons{std::pair{SDL_CONTROLLER_BUTTON_DPAD_UP, Command::up},
                                 std::pair{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Command::right},
                                 std::pair{SDL_CONTROLLER_BUTTON_DPAD_DOWN, Command::down},
                                 std::pair{SDL_CONTROLLER_BUTTON_DPAD_LEFT, Command::left},
                                 std::pair{SDL_CONTROLLER_BUTTON_A, Command::confirm},
                                 std::pair{SDL_CONTROLLER_BUTTON_B, Command::back},
                                 std::pair{SDL_CONTROLLER_BUTTON_BACK, Command::escape},
                                 std::pair{SDL_CONTROLLER_BUTTON_START, Command::pause}};

/// Where a stick points. Between the clear cases it stays as it was, so a tremor makes no turns.
std::optional<Command> direction_of(Point tilt, std::optional<Command> before) {
  constexpr double released = 0.3;
  constexpr double pushed = 0.5;
  constexpr double clear_lead = 1.3;
  const double across = std::abs(tilt.x);
  const double along = std::abs(tilt.y);
  if (std::max(across, along) < released) return std::nullopt;
  if (across > std::max(pushed, along * clear_lead)) {
    return tilt.x > 0 ? Command::right : Command::left;
  }
  if (along > std::max(pushed, across * clear_lead))
    return tilt.y > 0 ? Command::down : Command::up;
  return before;
}

}  // namespace

// SDL reports the gamepads that are already there as if they had just been plugged in.
Gamepads::Gamepads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

std::optional<Event> Gamepads::translate(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) open(event.cdevice.which);
  if (event.type == SDL_CONTROLLERDEVICEREMOVED && pads_.erase(event.cdevice.which) > 0)
    return Event{Action::interrupt};
  if (event.type == SDL_CONTROLLERAXISMOTION && pads_.contains(event.caxis.which))
    return pads_.at(event.caxis.which).read_stick();
  if (event.type != SDL_CONTROLLERBUTTONDOWN || !pads_.contains(event.cbutton.which))
    return std::nullopt;
  for (const auto& [button, command] : pad_buttons) {
    if (event.cbutton.button == button)
      return event_of(command, pads_.at(event.cbutton.which).player);
  }
  return std::nullopt;
}

std::vector<Event> Gamepads::held() const {
  std::vector<Event> events;
  for (const auto& [id, pad] : pads_) {
    for (const auto& [button, command] : pad_buttons) {
      const bool down = command <= Command::left &&
                        SDL_GameControllerGetButton(pad.controller.get(), button) != 0;
      if (down || pad.stick_direction == command) events.push_back(event_of(command, pad.player));
    }
  }
  return events;
}

void Gamepads::open(int device_index) {
  Owned<SDL_GameController> controller{SDL_GameControllerOpen(device_index),
                                       SDL_GameControllerClose};
  if (!controller) return;
  int player = 0;
  const auto is_this_players = [&](const auto& entry) { return entry.second.player == player; };
  while (std::any_of(pads_.begin(), pads_.end(), is_this_players)) ++player;
  pads_.emplace(SDL_JoystickGetDeviceInstanceID(device_index), Pad{std::move(controller), player});
}

// Both axes are read together: an event holds only one, and half a move may point another way.
std::optional<Event> Gamepads::Pad::read_stick() {
  const auto tilt = [&](SDL_GameControllerAxis axis) {
    return SDL_GameControllerGetAxis(controller.get(), axis) / double{SDL_JOYSTICK_AXIS_MAX};
  };
  const std::optional<Command> direction = direction_of(
      {tilt(SDL_CONTROLLER_AXIS_LEFTX), tilt(SDL_CONTROLLER_AXIS_LEFTY)}, stick_direction);
  if (direction == std::exchange(stick_direction, direction) || !direction) return std::nullopt;
  return event_of(*direction, player);
}

}  // namespace kit
