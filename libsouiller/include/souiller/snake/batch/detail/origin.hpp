#pragma once

#include <cstdint>
#include <vector>

#include "souiller/snake/rules/position.hpp"

namespace souiller::snake::detail {

/// What the episodes of a batch's slot begin from.
class Origin {
 public:
  /// The walls alone, with no snake yet. Raises what `check_start` finds.
  explicit Origin(const Rules& rules);

  /// Raises an Error if there are none, or if a game is over.
  explicit Origin(std::vector<Position> starts);

  [[nodiscard]] const std::vector<Position>& positions() const { return positions_; }

  /// The one for the episode of this seed.
  [[nodiscard]] const Position& position(std::uint64_t seed) const;

 private:
  std::vector<Position> positions_;
};

}  // namespace souiller::snake::detail
