#include "sdl/solitile/art/table.hpp"

namespace solitile::art {

void draw_table(kit::Painter& painter, kit::Box area, int colour_number) {
  painter.fill(area, mix(ega_colour(colour_number), kit::black, 0.3));
}

}  // namespace solitile::art
