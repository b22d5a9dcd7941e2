#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "basics/pictures/svg.hpp"
#include "grid/board_style.hpp"
#include "souiller/grid/detail/grid.hpp"

namespace souiller::detail {

/// Draws a board as an SVG image, at its default scale. It starts with bare ground. It draws with
/// the same calls as a CellPainter.
class BoardSvg {
 public:
  BoardSvg(int width, int height);

  void draw(std::span<const Cell> cells, Shape shape, Colour colour);

  void draw_snake(const auto& segments, auto heading, Colour of_body, Colour of_head) {
    std::vector<Cell> body(segments.size());
    for (std::size_t place = 0; place < body.size(); ++place) body[place] = segments[place].cell;
    draw_body(body, static_cast<int>(heading), of_body, of_head);
  }

  [[nodiscard]] std::string finish() && { return std::move(svg_).finish(); }

 private:
  /// The head is turned clockwise from up by so many right angles.
  void draw_body(const std::vector<Cell>& body, int right_angles, Colour of_body, Colour of_head);

  Svg svg_;
};

}  // namespace souiller::detail
