// What the SVG and the RGB picture both draw.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "basics/pictures/colour.hpp"
#include "souiller/tiles/views/picture.hpp"

namespace souiller::tiles::detail {

using souiller::detail::Box;
using souiller::detail::Colour;

inline constexpr int shadow_percent = 35;

struct Mark {
  enum class Kind : std::uint8_t { fill, shadow, number };

  Kind kind = Kind::fill;
  Box box;  ///< A number is centred in it.
  Colour colour{};
  int number = 0;
};

/// Marks from back to front. All lie inside `picture_size`.
[[nodiscard]] std::vector<Mark> scene_of(const State& state);
[[nodiscard]] std::vector<Mark> scene_of(const Layout& layout);

}  // namespace souiller::tiles::detail
