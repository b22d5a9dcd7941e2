#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "snake/pilots/streets.hpp"
#include "snake/pilots/table.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake::detail {

/// Drives to the food so that some cycle through every cell always contains the body.
///
/// Such a snake always has a move. Were its tail to stand still, any such moves would visit every
/// free cell, and a tail that moves forbids none of them. That gives a first route to each meal,
/// which no longer one replaces: so no meal takes more ticks than there are free cells. Where
/// both exits are allowed, it plays each out to the food, and keeps the shorter route.
class StreetPlanner {
 public:
  /// Plans up to the next meal. Returns false if the body does not fit the streets. The board must
  /// have a cycle and no obstacles, and a cell must be free.
  bool plan(const Position& position);

  /// The next input, for the position that the plan has led to so far. Without food it can be asked
  /// for ever.
  Input next(const Position& position);

 private:
  bool lay_body(const Position& position);
  void measure_distances();

  /// Whether the head may take this exit, if a cell stays in the body for `lifetime` ticks.
  [[nodiscard]] bool may_take(std::size_t exit, int lifetime) const;
  [[nodiscard]] std::size_t nearer_exit() const;
  void enter(int cell);

  /// Tries this exit and then always the nearer one, where allowed. Keeps that route if it is no
  /// longer than the one planned.
  void try_route(std::size_t first_exit, int lifetime);

  Grid grid_;
  std::optional<Streets> streets_;

  Table<int> visited_;  ///< When the head was last in each cell and loop, or -1.
  int now_ = 0;         ///< Counted from when the head was where `plan` found the tail.
  int head_ = 0;
  int food_ = no_food;
  int full_length_ = 0;     ///< With the growth that is owed.
  Table<int> distance_;     ///< A guess at the ticks from each cell to the food.
  std::vector<int> route_;  ///< The cells to come, the last first.

  // Kept only for their memory.
  std::vector<int> cells_;
  std::vector<std::pair<int, int>> undo_;
};

}  // namespace souiller::snake::detail
