#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "sdl/kit/painter.hpp"
#include "souiller/snake/session.hpp"

namespace game {

/// Draws a game: the board between two ticks, the score above it and the meter below.
/// `since_end` drives the last animation. Returns where on the page the head is. A `high_score` of
/// 0 is not shown.
kit::Point draw_game(kit::Painter& painter, const souiller::snake::Session& session,
                     const std::string& mode, std::chrono::nanoseconds since_end,
                     std::int64_t high_score = 0);

/// How far a replay is, and its keys, in the room that `draw_game` leaves under a replay.
void draw_replay_bar(kit::Painter& painter, const souiller::snake::Session& session,
                     const std::string& status, const std::string& keys);

}  // namespace game
