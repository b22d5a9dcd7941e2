// The larger pictures that are not the board.
#pragma once

#include <string>

#include "sdl/kit/painter.hpp"

namespace solitile {

/// Fills the page: the game's name, its rules and its buttons.
void draw_welcome(kit::Painter& painter, int colour, bool editing);

/// The words over the celebration.
void draw_victory(kit::Painter& painter, kit::Box table, const std::string& result);

}  // namespace solitile
