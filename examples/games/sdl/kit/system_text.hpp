#pragma once

#include <string>

#include "sdl/kit/sdl.hpp"

namespace kit {

/// One line in white, in the system's fonts, shaped and in reading order. It is for scripts that
/// the built-in font can't show alone. Null if the program was built without Pango.
[[nodiscard]] SDL_Surface* system_text(const std::string& text, bool bold, int pixels);

}  // namespace kit
