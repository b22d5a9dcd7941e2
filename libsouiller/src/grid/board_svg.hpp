#pragma once

#include <string>
#include <utility>
#include <vector>

#include "basics/pictures/svg.hpp"
#include "grid/board_style.hpp"
#include "souiller/grid/detail/grid.hpp"

namespace souiller::detail {

/// Draws a board as an SVG image, at its default scale. It starts with bare ground.
class BoardSvg {
 public:
  BoardSvg(int width, int height);

  void draw(const std::vector<Cell>& cells, Shape shape, Colour colour);

  /// `body` is head first. The head is turned clockwise from up by so many right angles.
  void draw_snake(const std::vector<Cell>& body, int right_angles, Colour of_body, Colour of_head);

  [[nodiscard]] std::string finish() && { return std::move(svg_).finish(); }

 private:
  Svg svg_;
};

}  // namespace souiller::detail
