// The larger pictures that are not the board.
#pragma once

#include <string>
#include <vector>

#include "common/tiles/best_times.hpp"
#include "sdl/solitile/dialog.hpp"

namespace solitile {

/// Fills the page: the game's name, its rules and its buttons.
void draw_welcome(kit::Painter& painter, int colour, bool editing);

/// The words over the celebration.
void draw_victory(kit::Painter& painter, kit::Box table, const std::string& result);

inline constexpr double times_height = 300;
[[nodiscard]] Drawing times_drawing(std::vector<common::BestTime> times);

[[nodiscard]] Drawing preview_drawing(std::vector<souiller::tiles::TilePosition> positions);
[[nodiscard]] Drawing swatch_drawing(int colour);

}  // namespace solitile
