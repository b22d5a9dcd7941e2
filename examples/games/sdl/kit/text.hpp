// Lines of text as pictures.
#pragma once

#include <string>

#include "sdl/kit/colour.hpp"
#include "sdl/kit/sdl.hpp"

namespace kit {

struct Font {
  int pixels;
  bool bold;
  Colour colour;  ///< Its alpha does not count. Colour emoji keep their own.
};

struct TextImage {
  Owned<SDL_Surface> surface;  ///< Null for a text of no width.
  double caret = 1;            ///< Where the last character ends: 0 at the left, 1 at the right.
};

/// One line of UTF-8, shaped and in reading order: in DejaVu Sans, or in the system's other fonts.
[[nodiscard]] TextImage render_text(std::string text, Font font);

}  // namespace kit
