#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "souiller/arena/rules/position.hpp"

namespace common {

/// One step on, whatever is there. `none` makes no step.
[[nodiscard]] constexpr souiller::Cell cell_beside(souiller::Cell cell,
                                                   souiller::arena::Input way) {
  constexpr std::array<souiller::Cell, 5> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, 0}}};
  const souiller::Cell step = steps.at(static_cast<std::size_t>(way));
  return {cell.x + step.x, cell.y + step.y};
}

/// The cells of a board that nothing has taken yet. The rules must be sound, and outlive it.
class Floor {
 public:
  using Cell = souiller::Cell;

  explicit Floor(const souiller::arena::Rules& rules)
      : rules_(rules), open_(index_of({0, rules.height}), true) {
    for (const Cell wall : rules.walls) take(wall);
  }

  /// In reading order.
  [[nodiscard]] std::vector<Cell> cells() const {
    std::vector<Cell> all;
    for (int index = 0; index < std::ssize(open_); ++index) {
      const Cell cell{index % rules_.width, index / rules_.width};
      if (open_[index_of(cell)]) all.push_back(cell);
    }
    return all;
  }

  /// The open cell beside `cell`, if it is one.
  [[nodiscard]] std::optional<Cell> next(Cell cell, souiller::arena::Input way) const {
    cell = cell_beside(cell, way);
    const Cell wrapped{(cell.x + rules_.width) % rules_.width,
                       (cell.y + rules_.height) % rules_.height};
    if ((wrapped != cell && !rules_.wrap) || !open_[index_of(wrapped)]) return std::nullopt;
    return wrapped;
  }

  /// Returns whether it was open.
  bool take(Cell cell) {
    const bool was_open = open_[index_of(cell)];
    open_[index_of(cell)] = false;
    return was_open;
  }

 private:
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(rules_.width) +
           static_cast<std::size_t>(cell.x);
  }

  const souiller::arena::Rules& rules_;
  std::vector<bool> open_;
};

/// Makes wall of all floor but the largest part that is in one piece, or the first of equal parts.
/// An `arena-match` file leaves those walls unsaid, so the result may never change.
void wall_up_all_but_the_largest_region(souiller::arena::Rules& rules);

}  // namespace common
