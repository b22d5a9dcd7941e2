#include "souiller/snake/batch/detail/origin.hpp"

#include <string>
#include <utility>

#include "snake/rules/messages.hpp"
#include "souiller/snake/rules/start.hpp"

namespace souiller::snake::detail {

Origin::Origin(const Rules& rules) : positions_{Access::position(Game{rules})} {
  require(check_start(rules));
}

Origin::Origin(std::vector<Position> starts) : positions_(std::move(starts)) {
  if (positions_.empty()) fail("there are no start positions; give one or more");
  for (std::size_t at = 0; at < positions_.size(); ++at) {
    if (positions_[at].over())
      fail("the game of start position " + std::to_string(at) + " is over");
  }
}

const Position& Origin::position(std::uint64_t seed) const {
  Pcg32 rng{seed, /*stream=*/1};  // Not the game's own stream, or the choice would tell the food.
  return positions_[uniform_below(rng, positions_.size())];
}

}  // namespace souiller::snake::detail
