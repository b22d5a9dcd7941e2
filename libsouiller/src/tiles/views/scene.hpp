// What the SVG and the RGB picture both draw.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "souiller/tiles/picture.hpp"

namespace souiller::tiles::detail {

using Colour = std::array<std::uint8_t, 3>;

inline constexpr int shadow_percent = 35;

struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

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
