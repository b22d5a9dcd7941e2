// Shapes of lines and curves, written as in SVG: "M0 0 L10 0 Q10 10 0 10". The commands are M, L,
// Q and C, and the numbers are whole. Anything else raises std::invalid_argument.
#pragma once

#include <string_view>
#include <vector>

#include "sdl/kit/canvas.hpp"

namespace kit {

[[nodiscard]] Shape polygon(std::vector<Point> corners);

/// What the path encloses. Each part is closed with a line, and a part within another is a hole.
[[nodiscard]] Shape area(std::string_view path);

/// The same, for a path of one part that draws half of the edge and is reflected in x = 0.
[[nodiscard]] Shape symmetric(std::string_view half);

/// A line along the path, with round ends.
[[nodiscard]] Shape line(std::string_view path, double thickness);

}  // namespace kit
