#pragma once

#include <array>
#include <string_view>

#include "terminal/kit/frame.hpp"

namespace vanix {

/// The pieces of a box, one column each.
struct Lines {
  std::string_view across, down, top_left, top_right, bottom_left, bottom_right;
};

/// What things look like. Whatever fills a cell of the board is two columns wide.
struct Art {
  std::array<std::string_view, 5> heads, bodies;  ///< By the snake's number.
  std::string_view crash, food, gold, dropping, wall, portal;
  std::array<std::string_view, 4> arrows{"/\\", "->", "\\/", "<-"};  ///< By direction.
  Lines solid;
  Lines open;              ///< Edges that wrap.
  std::string_view meter;  ///< One column.
};

/// Emoji if the terminal gives them two columns, and otherwise ASCII.
[[nodiscard]] const Art& art_for(term::Measure measure);

void draw_box(term::Frame& frame, int left, int top, term::Size size, const Lines& lines,
              term::Style style);

}  // namespace vanix
