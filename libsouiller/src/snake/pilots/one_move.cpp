// The pilots that look one move ahead.
#include <algorithm>

#include "grid/cells.hpp"
#include "snake/pilots/pilots.hpp"
#include "snake/pilots/safe_moves.hpp"

namespace souiller::snake::detail {

Pilot random_pilot(std::uint64_t seed) {
  return [seed](const Position& position) {
    const SafeMoves safe{position};
    if (safe.count == 0) return Input::none;
    // Seeded anew from what it sees: it needs no memory, and one seed plays each game differently.
    const Cell food = position.food().value_or(position.head());
    Checksum mixed;
    mixed.add(seed);
    mixed.add(position.tick());
    mixed.add(food.y * max_side + food.x);
    Pcg32 rng = pilot_generator(mixed.value());
    return safe.moves[uniform_below(rng, safe.count)];
  };
}

Input way_towards_food(const Position& position) {
  const SafeMoves safe{position};
  if (safe.count == 0) return Input::none;
  const auto distance_after = [&](Input move) {
    const Cell next = *position.neighbour(position.head(), move);
    return moves_between(Access::game(position).board.grid(), next, position.food().value_or(next));
  };
  return *std::min_element(safe.begin(), safe.end(),
                           [&](Input a, Input b) { return distance_after(a) < distance_after(b); });
}

}  // namespace souiller::snake::detail
