#include "basics/pictures/svg.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "snake/views/palette.hpp"
#include "souiller/snake/picture.hpp"

namespace souiller::snake {
namespace {

using souiller::detail::Svg;

// A cell is ten units wide, so that every coordinate is a whole number.
std::string centre_of(Cell cell) {
  return std::to_string(cell.x * 10 + 5) + ' ' + std::to_string(cell.y * 10 + 5);
}

/// One shape, drawn from the centre of each cell.
void stamp(Svg& svg, const std::vector<Cell>& cells, std::string_view shape, Content content) {
  if (cells.empty()) return;
  std::string path;
  for (const Cell cell : cells) path.append('M' + centre_of(cell)).append(shape);
  svg.add("path", {{"fill", detail::colour_of(content)}, {"d", path}});
}

void add_body(Svg& svg, const Position& position) {
  std::string path;
  Cell before = position.head();
  for (const Cell cell : position.body()) {
    const bool joined = std::abs(cell.x - before.x) + std::abs(cell.y - before.y) == 1;
    path += joined ? 'L' + centre_of(cell) : 'M' + centre_of(cell) + "h0";
    before = cell;
  }
  svg.add("path", {{"fill", "none"},
                   {"stroke", detail::colour_of(Content::body)},
                   {"stroke-width", 7},
                   {"stroke-linecap", "round"},
                   {"stroke-linejoin", "round"},
                   {"d", path}});
}

void add_head(Svg& svg, const Position& position) {
  const std::string degrees = std::to_string(90 * static_cast<int>(position.heading()));
  svg.open("g", {{"transform",
                  "translate(" + centre_of(position.head()) + ") rotate(" + degrees + ')'}});
  svg.add("circle", {{"r", "4.6"}, {"fill", detail::colour_of(Content::head)}});
  for (const int eye : {-2, 2}) svg.add("circle", {{"cx", eye}, {"cy", "-1.5"}, {"r", 1}});
  svg.close();
}

}  // namespace

int default_scale(const Rules& rules) {
  return std::clamp(480 / std::max({rules.width, rules.height, 1}), 1, 32);
}

std::string to_svg(const Position& position) {
  const Rules& rules = position.rules();
  const int scale = default_scale(rules);
  Svg svg{rules.width * scale, rules.height * scale, {0, 0, rules.width * 10, rules.height * 10}};
  svg.add("rect",
          {{"width", "100%"}, {"height", "100%"}, {"fill", detail::colour_of(Content::empty)}});
  stamp(svg, rules.walls, "m-5-5h10v10h-10z", Content::wall);
  stamp(svg, position.droppings(), "m0-4l4 8h-8z", Content::dropping);
  if (const std::optional<Cell> food = position.food()) {
    stamp(svg, {*food}, "m-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0", Content::food);
  }
  add_body(svg, position);
  add_head(svg, position);
  return std::move(svg).finish();
}

}  // namespace souiller::snake
