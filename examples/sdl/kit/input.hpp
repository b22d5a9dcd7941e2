#pragma once

#include <optional>

#include "sdl/kit/event.hpp"
#include "sdl/kit/gamepads.hpp"

namespace kit {

/// The events of keyboard, mouse, gamepads and window. Places are as the mouse reports them.
class Input {
 public:
  /// The next event, if one is waiting.
  [[nodiscard]] std::optional<Event> poll();

  /// Sleeps until there is one.
  [[nodiscard]] Event wait();

 private:
  [[nodiscard]] std::optional<Event> translate(const SDL_Event& event);

  Gamepads gamepads_;
};

}  // namespace kit
