/// \file
/// Plain pictures, for programmers and agents. None shows the layout's name.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "souiller/detail/print.hpp"
#include "souiller/tiles/rules/state.hpp"

namespace souiller::tiles {

/// The faces, level by level, as lines of text, each with its newline. A free tile is in brackets,
/// and one that is gone is a dot.
[[nodiscard]] std::string to_string(const State& state);
/// The same for a layout, with each tile's number.
[[nodiscard]] std::string to_string(const Layout& layout);
SOUILLER_DETAIL_PRINT_AS(Layout, to_string(value));
SOUILLER_DETAIL_PRINT_AS(State, to_string(value));

/// The board from above, as an SVG image. Each level has its tint, and blocked tiles are dim.
[[nodiscard]] std::string to_svg(const State& state);
/// The same for a layout, with each tile's number.
[[nodiscard]] std::string to_svg(const Layout& layout);

/// The size of a picture.
struct PictureSize {
  int width = 0;   ///< In pixels.
  int height = 0;  ///< In pixels.

  friend constexpr bool operator==(PictureSize, PictureSize) = default;
};

/// In pixels, for every state of this layout. A tile has 32 x 40.
[[nodiscard]] PictureSize picture_size(const Layout& layout);

/// The same picture as rows of RGB bytes. `rgb` must have exactly the size for that.
void paint(const State& state, std::span<std::uint8_t> rgb);

}  // namespace souiller::tiles
