// Short ways to set up and play the arena.
#pragma once

#include <string_view>
#include <vector>

#include "souiller/arena/rules/edit.hpp"
#include "souiller/arena/rules/start.hpp"
#include "souiller/arena/views/picture.hpp"
#include "support/errors.hpp"

namespace souiller::arena {

using Cells = std::vector<Cell>;

/// No food spawns in it.
inline State staged(const Scene& scene, const Rules& rules = {.width = 7, .height = 7}) {
  return resume(arrange(rules, scene), 1, Manual{});
}

/// Plays a turn for each word, which has one of `^>v<.` for each snake.
inline State after(State state, std::string_view turns) {
  Moves moves;
  int snake = 0;
  for (const char letter : turns) {
    if (letter == ' ') continue;
    moves[snake] = static_cast<Input>(std::string_view{"^>v<."}.find(letter));
    if (++snake < state.snake_count()) continue;
    advance(state, moves);
    snake = 0;
  }
  return state;
}

/// Mostly safe, so that games last, but not always.
inline Moves wander(const Position& position, Pcg32& rng) {
  Moves moves;
  for (int snake = 0; snake < position.snake_count(); ++snake) {
    for (int tries = uniform_below(rng, 40); tries >= 0; --tries) {
      const unsigned way = uniform_below(rng, 5U);
      moves[snake] = static_cast<Input>(way);
      if ((position.safe_inputs(snake) >> way & 1U) != 0) break;
    }
  }
  return moves;
}

inline Rules every_extra_rule() {
  return {.width = 9,
          .height = 8,
          .snakes = 3,
          .wrap = true,
          .shrink_every = 15,
          .minimum_food = 4,
          .food_spawn_chance = 40,
          .hazard_damage = 9,
          .walls = {{4, 3}, {4, 4}},
          .portals = {{{1, 1}, {7, 6}}, {{8, 6}, {0, 4}}},
          .food_kinds = {{1, 1, 4}, {3, 5, 1}, {-2, -1, 2}},
          .meals_per_dropping = 2,
          .hunger = false,
          .ignore_turning_back = true};
}

}  // namespace souiller::arena
