#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "souiller/arena/rules/position.hpp"

namespace souiller::arena {

/// The board as lines of text, each with its newline. Snake 0 is `a` with the head `A`, snake 1 is
/// `b`, and so on. The rest is `.` empty, `#` wall, `@` portal, `x` dropping, `~` a hazard on an
/// empty cell, `*` the first kind of food, and a digit for each further kind.
[[nodiscard]] std::string to_string(const Position& position);
SOUILLER_DETAIL_PRINT_AS(Position, to_string(value));

/// The board as an SVG image, about 480 pixels along its longer side.
[[nodiscard]] std::string to_svg(const Position& position);

/// The board as rows of RGB bytes, with `scale` pixels a side for each cell: from 1 to 256.
/// `rgb` must have exactly the size for that.
void paint(const Position& position, int scale, std::span<std::uint8_t> rgb);

}  // namespace souiller::arena
