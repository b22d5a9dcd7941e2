// Two snakes with portals, two kinds of food, and a power-up that the rules know nothing of.
#include <iostream>

#include <souiller/arena/pilots/pilot.hpp>
#include <souiller/arena/rules/edit.hpp>
#include <souiller/arena/rules/start.hpp>
#include <souiller/arena/views/picture.hpp>

namespace arcade {

namespace arena = souiller::arena;

constexpr int golden = 1;  // Its place among the kinds of food.

arena::Rules rules() {
  return {.width = 15,
          .height = 9,
          .snakes = 2,
          .minimum_food = 3,
          .walls = {{7, 3}, {7, 4}, {7, 5}},
          .portals = {{{3, 4}, {11, 4}}},
          .starts = {{1, 7}, {13, 7}},
          .food_kinds = {{.growth = 1, .points = 1, .weight = 4},
                         {.growth = 3, .points = 10, .weight = 1}},
          .hunger = false,
          .ignore_turning_back = true};
}

/// The power-up: golden food also takes two cells from the rival. It reads what the last turn did,
/// and answers with an edit.
arena::State with_power_ups(arena::State state) {
  for (const int eater : {0, 1}) {
    const int rival = 1 - eater;
    if (state.snake(eater).events.ate != golden || !state.snake(rival).alive()) continue;
    const int before = state.snake(rival).length;
    state = arena::grow(std::move(state), rival, -2);
    std::cout << "turn " << state.turn() << ": golden food shrinks snake " << rival << " from "
              << before << " to " << state.snake(rival).length << '\n';
  }
  return state;
}

}  // namespace arcade

int main() {
  const auto pilot = souiller::arena::pilot_named("territory");
  constexpr int seed = 1;
  auto state = souiller::arena::start(arcade::rules(), seed);
  int trips = 0;
  while (!state.over() && state.turn() < 120) {
    state = arcade::with_power_ups(step(state, {pilot(state, 0), pilot(state, 1)}));
    for (const int snake : {0, 1}) trips += state.snake(snake).events.teleported ? 1 : 0;
  }
  std::cout << state << trips << " trips through the portals; points " << state.snake(0).points
            << " to " << state.snake(1).points << '\n';
  return 0;
}
