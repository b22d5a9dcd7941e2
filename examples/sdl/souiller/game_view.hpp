#pragma once

#include <chrono>
#include <string>

#include "sdl/kit/painter.hpp"
#include "souiller/snake/session.hpp"

namespace game {

/// Draws a game: the board between two ticks, the score above it and the meter below.
/// `since_end` drives the last animation. Returns where on the page the head is.
kit::Point draw_game(kit::Painter& painter, const souiller::snake::Session& session,
                     const std::string& mode, std::chrono::nanoseconds since_end);

}  // namespace game
