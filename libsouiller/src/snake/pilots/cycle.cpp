#include <algorithm>
#include <string>

#include "snake/pilots/forecast.hpp"
#include "snake/pilots/pilots.hpp"
#include "snake/placement/hamiltonian_path.hpp"
#include "snake/rules/messages.hpp"

namespace souiller::snake::detail {

void require_cycle(const Rules& rules, std::string_view pilot) {
  const std::string needs = "the " + std::string(pilot) + " pilot needs ";
  if (!rules.walls.empty()) fail(needs + "a board without walls");
  if (!HamiltonianPath{Grid{rules.width, rules.height, rules.wrap}}.is_cycle()) {
    fail(needs + "a cycle through every cell, and " + size_text(rules.width, rules.height) +
         " has none: make one side even, or wrap");
  }
}

Input way_round_cycle(const Position& position) {
  const Grid& grid = grid_of(position);
  const HamiltonianPath path{grid};
  const Input onwards = path.way_on(position.head());
  if (onwards != opposite(position.heading())) return onwards;
  // That would be turning back, so this snake runs the cycle the other way round.
  for (const Input direction : directions) {
    const Cell before = grid.next(position.head(), direction);
    if (grid.contains(before) && path.way_on(before) == opposite(direction)) return direction;
  }
  return Input::none;
}

bool lies_along_cycle(const Position& position) {
  const Grid& grid = grid_of(position);
  const HamiltonianPath path{grid};
  const auto is_off_path = [&](Cell a, Cell b) {
    return grid.next(a, path.way_on(a)) != b && grid.next(b, path.way_on(b)) != a;
  };
  const Body body = position.body();
  return std::adjacent_find(body.begin(), body.end(), is_off_path) == body.end();
}

}  // namespace souiller::snake::detail
