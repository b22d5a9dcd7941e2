#pragma once

#include <array>
#include <cstdint>

namespace souiller::detail {

/// Red, green and blue.
using Colour = std::array<std::uint8_t, 3>;

/// A rectangle of a picture, by its top left corner.
struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

}  // namespace souiller::detail
