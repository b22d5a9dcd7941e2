#pragma once

#include "sdl/kit/painter.hpp"

namespace solitile::art {

/// One frame of the show for a cleared board, `seconds` after the win. It goes on for ever, keeps
/// within `area`, and leaves the words to the caller. It ends any clipping.
void draw_celebration(kit::Painter& painter, kit::Box area, double seconds, int board_number);

}  // namespace solitile::art
