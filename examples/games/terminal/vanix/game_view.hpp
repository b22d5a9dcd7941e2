// The board, the lines above and below it, and dialogs over it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "souiller/snake/session.hpp"
#include "terminal/kit/frame.hpp"
#include "terminal/kit/menu.hpp"
#include "terminal/vanix/art.hpp"

namespace vanix {

struct Captions {
  std::string left;   ///< Above the board.
  std::string right;  ///< Beside it, as far as there is room.
  std::string keys;   ///< Below the board.
};

[[nodiscard]] term::Size size_for_game(const souiller::snake::Rules& rules);

void draw_game(term::Frame& frame, const Art& art, const souiller::snake::Position& position,
               const Captions& captions);

/// The first line is the heading. The dialog keeps away from the snake's head where it can.
void draw_dialog(term::Frame& frame, const Art& art, const souiller::snake::Position& position,
                 const std::vector<std::string>& lines, const term::Menu& menu);

}  // namespace vanix
