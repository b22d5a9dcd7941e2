#include "basics/pictures/svg.hpp"

#include <string>
#include <utility>

#include "souiller/tiles/views/picture.hpp"
#include "tiles/views/scene.hpp"

namespace souiller::tiles {
namespace {

using detail::Mark;
using souiller::detail::Svg;

void add_mark(Svg& svg, const Mark& mark) {
  const auto [x, y, width, height] = mark.box;
  const Svg::Attribute fill{"fill", mark.colour};
  if (mark.kind == Mark::Kind::number) {
    const int size = mark.number < 100 ? 16 : 12;
    svg.add("text",
            {{"x", x + width / 2}, {"y", y + height / 2 + size / 3}, {"font-size", size}, fill},
            std::to_string(mark.number));
    return;
  }
  const Svg::Attribute opacity{"opacity", '.' + std::to_string(detail::shadow_percent)};
  svg.add("rect", {{"x", x},
                   {"y", y},
                   {"width", width},
                   {"height", height},
                   {"rx", 2},
                   mark.kind == Mark::Kind::shadow ? opacity : fill});
}

std::string svg_of(const std::vector<Mark>& marks, PictureSize size) {
  Svg svg{size.width,
          size.height,
          {0, 0, size.width, size.height},
          {{"font-family", "sans-serif"}, {"font-weight", "bold"}, {"text-anchor", "middle"}}};
  for (const Mark& mark : marks) add_mark(svg, mark);
  return std::move(svg).finish();
}

}  // namespace

std::string to_svg(const State& state) {
  return svg_of(detail::scene_of(state), picture_size(state.layout()));
}

std::string to_svg(const Layout& layout) {
  return svg_of(detail::scene_of(layout), picture_size(layout));
}

}  // namespace souiller::tiles
