#pragma once

#include <cstdint>
#include <string>

#include "common/snake/play.hpp"
#include "sdl/kit/painter.hpp"

namespace game {

/// Draws a game: the board between two ticks, the score above it and the meters below. Returns
/// where on the page the first snake's head is. A `high_score` of 0 is not shown.
kit::Point draw_game(kit::Painter& painter, const common::Play& play, std::int64_t high_score = 0);

/// How far a replay is, and its keys, in the room that `draw_game` leaves under a replay.
void draw_replay_bar(kit::Painter& painter, const common::Progress& progress,
                     const std::string& status, const std::string& keys);

}  // namespace game
