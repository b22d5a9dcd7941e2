// The board, the lines above and below it, and dialogs over it.
#pragma once

#include <string>
#include <vector>

#include "common/menu.hpp"
#include "common/snake/scene.hpp"
#include "terminal/kit/frame.hpp"
#include "terminal/vanix/art.hpp"

namespace vanix {

struct Captions {
  std::string left;    ///< Above the board.
  std::string right;   ///< Beside it, as far as there is room.
  std::string keys;    ///< Below the board.
  std::string banner;  ///< On its top edge.
};

[[nodiscard]] term::Size size_for_game(const common::Scene& scene);

void draw_game(term::Frame& frame, const Art& art, const common::Scene& scene,
               const Captions& captions);

/// The first line is the heading. The dialog keeps away from the first snake's head where it can.
void draw_dialog(term::Frame& frame, const Art& art, const common::Scene& scene,
                 const std::vector<std::string>& lines, const common::Menu& menu);

}  // namespace vanix
