#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <string>

#include "snake/rules/messages.hpp"
#include "snake/views/palette.hpp"
#include "souiller/snake/picture.hpp"

namespace souiller::snake {
namespace {

using detail::colour_of;

class Canvas {
 public:
  Canvas(std::span<std::uint8_t> rgb, int board_width, int scale)
      : rgb_(rgb),
        row_pixels_(static_cast<std::size_t>(board_width) * static_cast<std::size_t>(scale)),
        scale_(scale) {}

  void clear() {
    const detail::Colour ground = colour_of(Content::empty);
    std::memcpy(rgb_.data(), ground.data(), ground.size());
    for (std::size_t done = ground.size(); done < rgb_.size(); done *= 2) {
      std::memcpy(&rgb_[done], rgb_.data(), std::min(done, rgb_.size() - done));
    }
  }

  /// `covers` gets each pixel's centre, from -scale to scale across the cell.
  template <class Covers>
  void fill(Cell cell, Content content, Covers covers) {
    const detail::Colour colour = colour_of(content);
    for (int y = 0; y < scale_; ++y) {
      const int top = cell.y * scale_ + y;
      const int left = cell.x * scale_;
      std::uint8_t* pixel =
          &rgb_[(static_cast<std::size_t>(top) * row_pixels_ + static_cast<std::size_t>(left)) * 3];
      for (int x = 0; x < scale_; ++x, pixel += 3) {
        if (covers(2 * x + 1 - scale_, 2 * y + 1 - scale_)) std::memcpy(pixel, colour.data(), 3);
      }
    }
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

  std::span<std::uint8_t> rgb_;
  std::size_t row_pixels_;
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
  const std::int64_t bytes = std::int64_t{grid.cell_count()} * scale * scale * 3;
  if (std::ssize(rgb) != bytes) {
    detail::fail("the picture has " + std::to_string(rgb.size()) + " bytes; it needs " +
                 std::to_string(bytes));
  }
  Canvas canvas{rgb, grid.width, scale};
  canvas.clear();
  for (int index = 0; index < grid.cell_count(); ++index) {
    const detail::Square square = board.squares()[index];
    if (square.content() == Content::empty) continue;
    const Cell cell = grid.cell(index);
    canvas.draw(cell, position.at(cell));
    if (scale >= Canvas::least_scale_for_shapes && position.at(cell) == Content::body) {
      canvas.join(cell, unwrapped(grid, cell, square.towards_head()));
      if (cell != position.tail()) canvas.join(cell, unwrapped(grid, cell, square.towards_tail()));
    }
  }
  if (scale >= Canvas::least_scale_for_shapes)
    canvas.draw_eyes(position.head(), position.heading());
  if (const auto food = position.food()) canvas.draw(*food, Content::food);
}

}  // namespace souiller::snake
