#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "snake/pilots/table.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake::detail {

/// A breadth-first search from the head, which enters a cell of the body once the tail has left it.
/// It takes no account of meals on the way.
class Flood {
 public:
  static constexpr int never = 1 << 29;

  /// Gets ready for positions on this board.
  void fit(Grid grid);

  /// Searches until it reaches the cell `goal`, or else as far as it can.
  void spread(const Position& position, int goal = no_food);

  /// The ticks to a cell, or `never`.
  [[nodiscard]] int arrival(int cell) const {
    return opens_[cell] >= reached ? opens_[cell] - reached : never;
  }

  /// Whether it came to a cell of the body. The snake can then go round for ever.
  [[nodiscard]] bool meets_trail() const { return meets_trail_; }

  /// How many of the cells that are free now it reached after 1, 2, 3... ticks.
  [[nodiscard]] const std::vector<int>& free_by_tick() const { return free_by_tick_; }

  /// In the order of `directions`. Past an edge that doesn't wrap, the cell itself.
  [[nodiscard]] std::array<int, 4> neighbours(int cell) const {
    const std::array<int, 4>& step = steps_[edges_[cell]];
    return {cell + step[0], cell + step[1], cell + step[2], cell + step[3]};
  }

 private:
  static constexpr int reached = never + 1;

  void schedule(const Position& position);

  Grid grid_;
  Table<std::uint8_t> edges_;  ///< For each cell, a bit for each edge of the board that it lies on.
  std::array<std::array<int, 4>, 16> steps_{};  ///< By `edges_`, what a move adds to an index.

  /// The first tick on which a cell can be entered. Later, `reached` plus its arrival.
  Table<int> opens_;
  Table<int> queue_;
  std::vector<int> free_by_tick_;
  bool meets_trail_ = false;
};

}  // namespace souiller::snake::detail
