#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "souiller/detail/print.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake {

/// The board as lines of text, each with its newline. The head is an arrow: ^, >, v or <.
/// The rest is `.` empty, `#` wall, `o` body, `*` food and `x` dropping.
[[nodiscard]] std::string to_string(const Position& position);
SOUILLER_DETAIL_PRINT_AS(Position, to_string(value));

/// The board as an SVG image, about 480 pixels along its longer side.
[[nodiscard]] std::string to_svg(const Position& position);

/// The board as rows of RGB bytes, with `scale` pixels a side for each cell: from 1 to 256. From 6
/// up, things differ in shape as well as colour. `rgb` must have exactly the size for that.
void paint(const Position& position, int scale, std::span<std::uint8_t> rgb);

}  // namespace souiller::snake
