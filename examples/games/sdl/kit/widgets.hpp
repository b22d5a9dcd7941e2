#pragma once

#include <string>

#include "common/typed_line.hpp"
#include "sdl/kit/painter.hpp"

namespace kit {

/// `prompt` shows while the line has no text.
void draw_text_field(Painter& painter, Box box, const common::TypedLine& line,
                     const std::string& prompt);

}  // namespace kit
