#include <algorithm>
#include <cstdlib>

#include "basics/pictures/canvas.hpp"
#include "snake/rules/messages.hpp"
#include "snake/views/palette.hpp"
#include "souiller/snake/picture.hpp"

namespace souiller::snake {
namespace {

using detail::colour_of;

/// Draws the board's cells, each `scale` pixels a side.
class CellPainter {
 public:
  CellPainter(std::span<std::uint8_t> rgb, const detail::Grid& grid, int scale)
      : canvas_(rgb, grid.width * scale, grid.height * scale), scale_(scale) {
    canvas_.clear(colour_of(Content::empty));
  }

  /// `covers` gets each pixel's centre, from -scale to scale across the cell.
  template <class Covers>
  void fill(Cell cell, Content content, Covers covers) {
    canvas_.fill_where(
        {cell.x * scale_, cell.y * scale_, scale_, scale_}, colour_of(content),
        [&](int x, int y) { return covers(2 * x + 1 - scale_, 2 * y + 1 - scale_); });
  }

  void draw(Cell cell, Content content) {
    if (scale_ < least_scale_for_shapes || content == Content::wall || content == Content::head) {
      fill(cell, content, [](int /*x*/, int /*y*/) { return true; });
    } else if (content == Content::food) {
      fill(cell, content, [&](int x, int y) { return x * x + y * y <= inner() * scale_; });
    } else if (content == Content::dropping) {
      fill(cell, content,
           [&](int x, int y) { return y <= inner() && 2 * std::abs(x) <= y + scale_; });
    } else {
      fill(cell, content,
           [&](int x, int y) { return std::max(std::abs(x), std::abs(y)) <= inner(); });
    }
  }

  /// Extends a cell of the body to one of its edges.
  void join(Cell cell, Input way) {
    const Cell offset = detail::Grid::beside({0, 0}, way);
    fill(cell, Content::body, [&](int x, int y) {
      return x * offset.x + y * offset.y > 0 && std::abs(x * offset.y + y * offset.x) <= inner();
    });
  }

  /// Two dark squares on the side of the head that leads.
  void draw_eyes(Cell head, Input heading) {
    const Cell offset = detail::Grid::beside({0, 0}, heading);
    const auto is_midway = [&](int distance) {
      return distance * 5 > scale_ && distance * 5 < scale_ * 3;
    };
    fill(head, Content::empty, [&](int x, int y) {
      return is_midway(x * offset.x + y * offset.y) &&
             is_midway(std::abs(x * offset.y + y * offset.x));
    });
  }

  static constexpr int least_scale_for_shapes = 6;

 private:
  [[nodiscard]] int inner() const { return scale_ * 3 / 4; }

  souiller::detail::Canvas canvas_;
  int scale_;
};

/// Across a side of two cells, both ways lead to the same neighbour. A position does not say which
/// of them the snake took, so the picture always shows the one that stays on the board.
Input unwrapped(const detail::Grid& grid, Cell cell, Input way) {
  const bool is_ambiguous = grid.next(cell, way) == grid.next(cell, opposite(way));
  return is_ambiguous && !grid.contains(detail::Grid::beside(cell, way)) ? opposite(way) : way;
}

}  // namespace

void paint(const Position& position, int scale, std::span<std::uint8_t> rgb) {
  const detail::Board& board = detail::Access::game(position).board;
  const detail::Grid& grid = board.grid();
  detail::require(detail::check_range("the scale", scale, 1, 256));
  CellPainter painter{rgb, grid, scale};
  for (int index = 0; index < grid.cell_count(); ++index) {
    const detail::Square square = board.squares()[index];
    if (square.content() == Content::empty) continue;
    const Cell cell = grid.cell(index);
    painter.draw(cell, position.at(cell));
    if (scale >= CellPainter::least_scale_for_shapes && position.at(cell) == Content::body) {
      painter.join(cell, unwrapped(grid, cell, square.towards_head()));
      if (cell != position.tail()) painter.join(cell, unwrapped(grid, cell, square.towards_tail()));
    }
  }
  if (scale >= CellPainter::least_scale_for_shapes)
    painter.draw_eyes(position.head(), position.heading());
  if (const auto food = position.food()) painter.draw(*food, Content::food);
}

}  // namespace souiller::snake
