// The larger pictures that are not the board.
#pragma once

#include <string>
#include <vector>

#include "common/tiles/best_times.hpp"
#include "sdl/kit/painter.hpp"

namespace solitile {

/// Fills the page: the game's name, its rules and its buttons.
void draw_welcome(kit::Painter& painter, int colour, bool editing);

/// The words over the celebration.
void draw_victory(kit::Painter& painter, kit::Box table, const std::string& result);

void draw_times(kit::Painter& painter, kit::Box box, const std::vector<common::BestTime>& times);

}  // namespace solitile
