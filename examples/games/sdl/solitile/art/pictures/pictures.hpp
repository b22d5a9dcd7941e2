#pragma once

#include <array>

#include "sdl/solitile/art/pictures/pen.hpp"

namespace solitile::art::pictures {

using Picture = void (*)(Pen& pen);
using Theme = std::array<Picture, 9>;

[[nodiscard]] Theme emblems();
[[nodiscard]] Theme nature();
[[nodiscard]] Theme creatures();
[[nodiscard]] Theme things();

}  // namespace solitile::art::pictures
