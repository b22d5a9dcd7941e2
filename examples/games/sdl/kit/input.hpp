#pragma once

#include <chrono>
#include <optional>

#include "sdl/kit/event.hpp"
#include "sdl/kit/gamepads.hpp"

namespace kit {

/// The events of keyboard, mouse, gamepads and window. Places are as the mouse reports them.
class Input {
 public:
  explicit Input(Controls controls = Controls::arcade);

  /// The next event. If none is waiting, this sleeps until one comes, for at most `timeout`.
  [[nodiscard]] std::optional<Event> next(std::chrono::milliseconds timeout = {});

  /// The directions that are being held, as if they were pressed now.
  [[nodiscard]] std::vector<Event> held() const;
  [[nodiscard]] bool has_gamepad() const { return gamepads_ && !gamepads_->empty(); }

  /// Whether keys that write something give `text`, instead of their usual actions.
  void set_typing(bool typing);

  /// What an event of SDL's means, if anything.
  [[nodiscard]] std::optional<Event> translate(const SDL_Event& event);

 private:
  Controls controls_;
  std::optional<Gamepads> gamepads_;
  bool typing_ = false;
  bool repeating_ = false;  ///< Whether the last key event came from holding a key.
};

}  // namespace kit
