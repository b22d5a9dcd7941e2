#include <algorithm>
#include <string>

#include "snake/views/palette.hpp"
#include "souiller/snake/picture.hpp"

namespace souiller::snake {
namespace {

// A cell is ten units wide, so that every coordinate is a whole number.
std::string centre_of(Cell cell) {
  return std::to_string(cell.x * 10 + 5) + ' ' + std::to_string(cell.y * 10 + 5);
}

std::string rgb_of(Content content) {
  const auto [red, green, blue] = detail::colour_of(content);
  return "rgb(" + std::to_string(red) + ',' + std::to_string(green) + ',' + std::to_string(blue) +
         ')';
}

/// One shape, drawn from the centre of each cell.
std::string stamped(const std::vector<Cell>& cells, std::string_view shape, Content content) {
  if (cells.empty()) return {};
  std::string path = "<path fill='" + rgb_of(content) + "' d='";
  for (const Cell cell : cells) path.append('M' + centre_of(cell)).append(shape);
  return path + "'/>";
}

std::string body_path(const Position& position) {
  std::string path = "<path fill='none' stroke='" + rgb_of(Content::body) +
                     "' stroke-width='7' stroke-linecap='round' stroke-linejoin='round' d='";
  Cell before = position.head();
  for (const Cell cell : position.body()) {
    const bool joined = std::abs(cell.x - before.x) + std::abs(cell.y - before.y) == 1;
    path += joined ? 'L' + centre_of(cell) : 'M' + centre_of(cell) + "h0";
    before = cell;
  }
  return path + "'/>";
}

std::string head_with_eyes(const Position& position) {
  return "<g transform='translate(" + centre_of(position.head()) + ") rotate(" +
         std::to_string(90 * static_cast<int>(position.heading())) + ")'><circle r='4.6' fill='" +
         rgb_of(Content::head) +
         "'/><circle cx='-2' cy='-1.5' r='1'/><circle cx='2' cy='-1.5' r='1'/></g>";
}

}  // namespace

int default_scale(const Rules& rules) {
  return std::clamp(480 / std::max({rules.width, rules.height, 1}), 1, 32);
}

std::string to_svg(const Position& position) {
  const Rules& rules = position.rules();
  const int scale = default_scale(rules);
  const auto times = [](int side, int factor) { return std::to_string(side * factor); };
  std::vector<Cell> food;
  if (position.food()) food.push_back(*position.food());
  return "<svg xmlns='http://www.w3.org/2000/svg' width='" + times(rules.width, scale) +
         "' height='" + times(rules.height, scale) + "' viewBox='0 0 " + times(rules.width, 10) +
         ' ' + times(rules.height, 10) + "'><rect width='100%' height='100%' fill='" +
         rgb_of(Content::empty) + "'/>" + stamped(rules.walls, "m-5-5h10v10h-10z", Content::wall) +
         stamped(position.droppings(), "m0-4l4 8h-8z", Content::dropping) +
         stamped(food, "m-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0", Content::food) + body_path(position) +
         head_with_eyes(position) + "</svg>";
}

}  // namespace souiller::snake
