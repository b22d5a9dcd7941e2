// What all pictures of a board share.
#pragma once

#include <cstdint>

#include "basics/pictures/colour.hpp"

namespace souiller::detail {

/// How a thing that fills one cell is drawn.
enum class Shape : std::uint8_t { square, disc, triangle, ring };

namespace colours {
inline constexpr Colour ground{24, 44, 34};
inline constexpr Colour wall{140, 150, 160};
inline constexpr Colour body{60, 170, 90};
inline constexpr Colour head{210, 255, 130};
inline constexpr Colour food{240, 60, 60};
inline constexpr Colour dropping{160, 100, 50};
}  // namespace colours

}  // namespace souiller::detail
