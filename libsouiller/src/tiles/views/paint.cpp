#include "basics/pictures/canvas.hpp"
#include "souiller/tiles/views/picture.hpp"
#include "tiles/views/scene.hpp"

namespace souiller::tiles {

void paint(const State& state, std::span<std::uint8_t> rgb) {
  const auto [width, height] = picture_size(state.layout());
  souiller::detail::Canvas canvas{rgb, width, height};
  for (const detail::Mark& mark : detail::scene_of(state)) {
    switch (mark.kind) {
      case detail::Mark::Kind::fill:
        canvas.fill(mark.box, mark.colour);
        break;
      case detail::Mark::Kind::shadow:
        canvas.darken(mark.box, detail::shadow_percent);
        break;
      case detail::Mark::Kind::number:
        canvas.write(mark.number, mark.box, mark.colour);
        break;
    }
  }
}

}  // namespace souiller::tiles
