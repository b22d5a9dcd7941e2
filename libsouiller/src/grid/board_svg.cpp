#include "grid/board_svg.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

namespace souiller::detail {
namespace {

// A cell is ten units wide, so that every coordinate is a whole number.
std::string centre_of(Cell cell) {
  return std::to_string(cell.x * 10 + 5) + ' ' + std::to_string(cell.y * 10 + 5);
}

/// Each Shape's path, from the centre of its cell.
constexpr std::array<std::string_view, 4> outlines{
    "m-5-5h10v10h-10z", "m-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0", "m0-4l4 8h-8z",
    "m-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0m2 0a2 2 0 0 1 4 0a2 2 0 0 1-4 0"};

}  // namespace

int default_scale(int width, int height) {
  return std::clamp(480 / std::max({width, height, 1}), 1, 32);
}

BoardSvg::BoardSvg(int width, int height)
    : svg_(width * default_scale(width, height), height * default_scale(width, height),
           {0, 0, width * 10, height * 10}) {
  svg_.add("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", colours::ground}});
}

void BoardSvg::draw(std::span<const Cell> cells, Shape shape, Colour colour) {
  if (cells.empty()) return;
  std::string path;
  for (const Cell cell : cells) {
    path.append('M' + centre_of(cell)).append(outlines[static_cast<std::size_t>(shape)]);
  }
  svg_.add("path", {{"fill", colour}, {"d", path}});
}

void BoardSvg::draw_body(const std::vector<Cell>& body, int right_angles, Colour of_body,
                         Colour of_head) {
  std::string path;
  Cell before = body.front();
  for (const Cell cell : body) {
    const bool joined = std::abs(cell.x - before.x) + std::abs(cell.y - before.y) == 1;
    path += joined ? 'L' + centre_of(cell) : 'M' + centre_of(cell) + "h0";
    before = cell;
  }
  svg_.add("path", {{"fill", "none"},
                    {"stroke", of_body},
                    {"stroke-width", 7},
                    {"stroke-linecap", "round"},
                    {"stroke-linejoin", "round"},
                    {"d", path}});
  svg_.open("g", {{"transform", "translate(" + centre_of(body.front()) + ") rotate(" +
                                    std::to_string(90 * right_angles) + ')'}});
  svg_.add("circle", {{"r", "4.6"}, {"fill", of_head}});
  for (const int eye : {-2, 2}) svg_.add("circle", {{"cx", eye}, {"cy", "-1.5"}, {"r", 1}});
  svg_.close();
}

}  // namespace souiller::detail
