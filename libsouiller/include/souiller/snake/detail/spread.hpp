// How evenly a placement's answers fall on the free cells.
#pragma once

#include <span>

#include "souiller/cell.hpp"
#include "souiller/snake/position.hpp"

namespace souiller::snake::detail {

/// Pearson's statistic. Those of independent samples can be added.
struct ChiSquare {
  double statistic = 0;
  int degrees = 0;  ///< Of freedom; 0 if there were too few answers, or one free cell.

  /// The chance that a uniform choice gives a statistic at least as large.
  [[nodiscard]] double upper_tail() const;
};

struct Spread {
  ChiSquare test;

  /// The share of the food that would have to move for the rest to be uniform: the total variation
  /// distance. Chance alone leaves it near 0, and few answers make it too low.
  double distance = 0;
};

/// Every answer must be a free cell. Where there are fewer than ten answers to a free cell, cells
/// that follow each other in reading order are counted together.
[[nodiscard]] Spread spread_of(const Position& position, std::span<const Cell> answers);

}  // namespace souiller::snake::detail
