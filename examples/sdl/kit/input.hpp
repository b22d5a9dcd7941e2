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

  /// Whether keys that write something give `text`, instead of their usual actions.
  void set_typing(bool typing);

 private:
  [[nodiscard]] std::optional<Event> translate(const SDL_Event& event);

  Gamepads gamepads_;
  bool typing_ = false;
  bool repeating_ = false;  ///< Whether the last key event came from holding a key.
};

}  // namespace kit
