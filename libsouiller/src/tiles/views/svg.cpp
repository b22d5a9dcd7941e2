#include <string>

#include "souiller/tiles/picture.hpp"
#include "tiles/views/scene.hpp"

namespace souiller::tiles {
namespace {

using detail::Mark;

std::string attribute(std::string_view name, int value) {
  return ' ' + std::string(name) + "='" + std::to_string(value) + '\'';
}

std::string element_of(const Mark& mark) {
  const auto [x, y, width, height] = mark.box;
  const auto [red, green, blue] = mark.colour;
  const std::string fill = " fill='rgb(" + std::to_string(red) + ',' + std::to_string(green) + ',' +
                           std::to_string(blue) + ")'";
  if (mark.kind == Mark::Kind::number) {
    const int size = mark.number < 100 ? 16 : 12;
    return "<text" + attribute("x", x + width / 2) + attribute("y", y + height / 2 + size / 3) +
           attribute("font-size", size) + fill + '>' + std::to_string(mark.number) + "</text>";
  }
  const std::string opacity = " opacity='." + std::to_string(detail::shadow_percent) + '\'';
  return "<rect" + attribute("x", x) + attribute("y", y) + attribute("width", width) +
         attribute("height", height) + " rx='2'" +
         (mark.kind == Mark::Kind::shadow ? opacity : fill) + "/>";
}

std::string svg_of(const std::vector<Mark>& marks, PictureSize size) {
  std::string svg = "<svg xmlns='http://www.w3.org/2000/svg'" + attribute("width", size.width) +
                    attribute("height", size.height) + " viewBox='0 0 " +
                    std::to_string(size.width) + ' ' + std::to_string(size.height) +
                    "' font-family='sans-serif' font-weight='bold' text-anchor='middle'>";
  for (const Mark& mark : marks) svg += element_of(mark);
  return svg + "</svg>";
}

}  // namespace

std::string to_svg(const State& state) {
  return svg_of(detail::scene_of(state), picture_size(state.layout()));
}

std::string to_svg(const Layout& layout) {
  return svg_of(detail::scene_of(layout), picture_size(layout));
}

}  // namespace souiller::tiles
