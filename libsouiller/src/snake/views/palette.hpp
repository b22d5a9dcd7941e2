#pragma once

#include <array>

#include "basics/pictures/colour.hpp"
#include "souiller/snake/content.hpp"

namespace souiller::snake::detail {

using souiller::detail::Colour;

constexpr Colour colour_of(Content content) {
  constexpr std::array<Colour, 6> by_content{{{24, 44, 34},
                                              {140, 150, 160},
                                              {60, 170, 90},
                                              {210, 255, 130},
                                              {240, 60, 60},
                                              {160, 100, 50}}};
  return by_content[static_cast<std::size_t>(content)];
}

}  // namespace souiller::snake::detail
