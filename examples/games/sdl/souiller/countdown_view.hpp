#pragma once

#include <vector>

#include "common/snake/play.hpp"
#include "sdl/souiller/board_view.hpp"

namespace game {

/// The place nearest to `wanted` that is on the page and covers nothing `taken`. If there is none
/// nearby, it is only on the page.
[[nodiscard]] kit::Box free_box_near(kit::Box wanted, kit::Box page,
                                     const std::vector<kit::Box>& taken);

/// What shows while the snakes wait: the count, the way that each player will go, and whose each
/// snake is.
void draw_countdown(kit::Painter& painter, const BoardView& board, const common::Scene& scene,
                    const common::Play& play);

}  // namespace game
