/// \file
/// What a renderer needs, in the same form as for one snake.
#pragma once

#include <vector>

#include "souiller/arena/rules/position.hpp"
#include "souiller/snake/views/drawing.hpp"

namespace souiller::arena {

using snake::EventCells;
using snake::Segment;

/// A snake's body, head first, without the tail's repeats. It is empty once the snake is
/// eliminated.
[[nodiscard]] std::vector<Segment> segments(const Position& position, int snake);

/// What the turn from `before` to `after` did to a snake. It needs the turn's `moves`, since a
/// position does not keep the way that a dead snake went. It is empty unless `after` is one turn
/// later, but for the remains of a snake that an edit has removed.
[[nodiscard]] EventCells event_cells(const Position& before, const Moves& moves,
                                     const Position& after, int snake);

}  // namespace souiller::arena
