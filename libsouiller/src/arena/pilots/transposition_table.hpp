#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "arena/pilots/move_order.hpp"

namespace souiller::arena::detail {

/// What a search has found at its nodes. A new entry replaces the one in its place.
class TranspositionTable {
 public:
  struct Entry {
    std::uint64_t key = 0;
    double value = 0;
    Ways best = 0;
    std::int16_t depth = 0;
    bool is_lower_bound = false;  ///< An exact value is both bounds.
    bool is_upper_bound = false;

    /// Whether a search so deep would end outside its window, from `alpha` to `beta`.
    [[nodiscard]] bool cuts_off(int wanted_depth, double alpha, double beta) const {
      return depth >= wanted_depth &&
             ((is_lower_bound && value >= beta) || (is_upper_bound && value <= alpha));
    }
  };

  /// The place for this key. It may hold another's entry.
  Entry& operator[](std::uint64_t key) {
    return entries_[static_cast<std::size_t>(key) & (entries_.size() - 1)];
  }

  /// Grows with the search, so that a short one clears little memory. Entries stay where they can
  /// be found, since each half of a doubled table is a copy of the old one.
  void make_room_for(std::int64_t nodes) {
    while (std::ssize(entries_) < std::min(nodes, max_entries)) {
      const std::ptrdiff_t half = std::ssize(entries_);
      entries_.resize(2 * entries_.size());
      std::copy_n(entries_.begin(), half, entries_.begin() + half);
    }
  }

 private:
  static constexpr std::int64_t max_entries = 1 << 18;  // 6 MB

  std::vector<Entry> entries_ = std::vector<Entry>(256);
};

}  // namespace souiller::arena::detail
