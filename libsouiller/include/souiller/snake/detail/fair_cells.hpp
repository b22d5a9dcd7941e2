#pragma once

#include <cstdint>
#include <vector>

#include "souiller/cell.hpp"
#include "souiller/snake/position.hpp"

namespace souiller::snake::detail {

/// The cells among which `Fair` chooses. There is at least one if any cell is free.
class FairCells {
 public:
  explicit FairCells(const Position& position);

  [[nodiscard]] int size() const { return size_; }

  /// The n-th in reading order.
  [[nodiscard]] Cell nth(int n) const;

 private:
  Grid grid_;
  std::vector<std::uint64_t> words_;  ///< A bit for each cell.
  int size_ = 0;
};

}  // namespace souiller::snake::detail
