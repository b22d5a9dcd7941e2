// One tile, lit from the top left.
#pragma once

#include <cstdint>

#include "sdl/kit/painter.hpp"

namespace solitile::art {

/// The face of a tile with no picture.
inline constexpr int blank_face = -1;

/// Each is marked on the tile itself, and by form as well as colour.
enum class Look : std::uint8_t {
  normal,
  dimmed,    ///< Blocked.
  hovered,   ///< With a thin frame.
  selected,  ///< With a heavy frame and a tick.
  hinted,    ///< With heavy corners.
  ghost,     ///< About to be added in the editor.
  doomed,    ///< About to be deleted in the editor.
};

/// A tile's height and its usual thickness, in widths.
inline constexpr double tile_aspect = 1.3;
inline constexpr double tile_thickness = 0.16;

/// In pixels. The sides reach `depth` to the right of the face and below it.
struct TileSize {
  int width = 1;
  int height = 1;
  int depth = 1;

  /// In the usual proportions.
  [[nodiscard]] static TileSize of_height(double pixels);
};

/// The face and the sides, in pixels from the face's top left corner.
[[nodiscard]] kit::Shape silhouette(TileSize size);

/// It begins at the face's top left corner.
[[nodiscard]] kit::Bitmap tile_bitmap(TileSize size, int face, Look look = Look::normal);

/// The shadow begins this many pixels further up, and as many further left.
[[nodiscard]] constexpr int shadow_margin(TileSize size) { return 2 * size.depth; }
[[nodiscard]] kit::Bitmap shadow_bitmap(TileSize size);

}  // namespace solitile::art
