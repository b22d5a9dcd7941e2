#pragma once

#include <array>
#include <cstdint>

#include "souiller/snake/rules/detail/game.hpp"

namespace souiller::snake::detail {

/// All that `==` and the checksum cover, besides the rules, the body and the droppings.
inline auto counters(const Game& game) {
  return std::to_array<std::int64_t>(
      {game.tick, game.meals, game.time_left, game.growth_owed, game.droppings_owed,
       static_cast<int>(game.heading), static_cast<int>(game.status), game.events.ate ? 1 : 0,
       game.events.dropped ? 1 : 0, game.events.ended ? 1 : 0, game.food});
}

}  // namespace souiller::snake::detail
