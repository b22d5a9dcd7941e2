#pragma once

#include <algorithm>

#include "souiller/snake/rules/detail/board.hpp"

namespace souiller::snake::detail {

/// A fixed path through every cell of a board without walls: up the left column, then to and fro
/// along the rows. Where only the width is even, rows and columns swap parts.
class HamiltonianPath {
 public:
  explicit HamiltonianPath(Grid grid)
      : grid_(grid), swapped_(grid.height % 2 != 0 && grid.width % 2 == 0) {}

  /// Whether the last cell leads back to the first. On odd sides that takes wrapping.
  [[nodiscard]] bool is_cycle() const { return grid_.wrap || grid_.cell_count() % 2 == 0; }

  [[nodiscard]] Cell first() const {
    return swapped_ ? Cell{grid_.width - 1, 0} : Cell{0, grid_.height - 1};
  }

  /// The way on from `cell`.
  [[nodiscard]] Input way_on(Cell cell) const {
    if (!swapped_) return way_by_rows(cell, grid_.width, grid_.height);
    // Swapping x and y swaps up with left, and right with down.
    return static_cast<Input>(
        3 - static_cast<int>(way_by_rows({cell.y, cell.x}, grid_.height, grid_.width)));
  }

  /// The same for a snake's head. If that would be turning back, it goes round the other way.
  [[nodiscard]] Input way_on(Cell head, Input heading) const {
    const Input onwards = way_on(head);
    if (onwards != opposite(heading)) return onwards;
    for (const Input direction : directions) {
      const Cell before = grid_.next(head, direction);
      if (grid_.contains(before) && way_on(before) == opposite(direction)) return direction;
    }
    return Input::none;
  }

  /// Whether a body is a stretch of the path, either way round.
  [[nodiscard]] bool has_stretch(const auto& body) const {
    const auto is_off_path = [&](Cell a, Cell b) {
      return grid_.next(a, way_on(a)) != b && grid_.next(b, way_on(b)) != a;
    };
    return std::adjacent_find(body.begin(), body.end(), is_off_path) == body.end();
  }

 private:
  static Input way_by_rows(Cell cell, int width, int height) {
    if (cell.x == 0) return cell.y == 0 ? Input::right : Input::up;
    const Input along = cell.y % 2 == 0 ? Input::right : Input::left;
    const int row_end = along == Input::right ? width - 1 : 1;
    return cell.x == row_end && cell.y < height - 1 ? Input::down : along;
  }

  Grid grid_;
  bool swapped_;
};

}  // namespace souiller::snake::detail
