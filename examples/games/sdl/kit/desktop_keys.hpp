#pragma once

#include <optional>

#include "sdl/kit/event.hpp"
#include "sdl/kit/sdl.hpp"

namespace kit {

/// The key's own letter as a capital; or, on a keyboard of another alphabet, the Latin one in its
/// place. Otherwise 0.
[[nodiscard]] char letter_of(const SDL_Keysym& key);

/// The same if Ctrl makes a shortcut of the key, and otherwise 0.
[[nodiscard]] char ctrl_letter_of(const SDL_Keysym& key);

/// Whether it comes from a key, a mouse button or the wheel.
[[nodiscard]] bool is_from_a_key(const SDL_Event& event);

/// Such an event as `Controls::desktop` gives it, if it gives it at all.
[[nodiscard]] std::optional<Event> desktop_event(const SDL_Event& event);

}  // namespace kit
