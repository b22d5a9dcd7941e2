#pragma once

#include "sdl/kit/canvas.hpp"

namespace solitile::art {

inline constexpr int picture_count = 36;

/// Paints a face, from 0 to 143, on a tile whose top is `box`, in pixels. Those from
/// `picture_count` on repeat the pictures, on blue stripes, pink spots or green diagonals.
void paint_face(kit::Canvas& canvas, kit::Box box, int face);

}  // namespace solitile::art
