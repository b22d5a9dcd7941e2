#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "souiller/arena/step.hpp"

namespace souiller::arena {

/// A living snake of a Scene.
struct SnakeSetup {
  std::vector<Cell> body;   ///< Head first. Only the tail's cell may repeat.
  int health = max_health;  ///< From 1 to `max_health`.
};

/// A position, as lists. Food and hazards stack if a cell is listed again.
struct Scene {
  std::vector<SnakeSetup> snakes{};  ///< Their order gives their numbers.
  std::vector<Food> food{};          ///< It may lie under a snake.
  std::vector<Cell> hazards{};       ///< They may lie under anything.
  std::vector<Cell> droppings{};     ///< Each on a cell of its own.
  std::int64_t turn = 0;             ///< The turns that count as played.
};

/// Any position. Its rules have the scene's number of snakes, and keep their `starts` only if that
/// is unchanged. Raises an Error that names the snake or the cell, if a body is broken or anything
/// is off the board or on something else.
[[nodiscard]] Position arrange(const Rules& rules, const Scene& scene);

/// The Error that `arrange` would raise, if any.
[[nodiscard]] std::optional<Error> check_arrange(const Rules& rules, const Scene& scene);
/// The Error that `start` would raise, if any.
[[nodiscard]] std::optional<Error> check_start(const Rules& rules);

namespace detail {

/// The board before any snake is on it. Raises what `check_start` finds.
Position empty_board(const Rules& rules);

void place_snakes(Game& game, const DrawBelow& draw_below);

/// Battlesnake's first food on a square board. Returns false if this board has no such pattern.
bool place_food_pattern(Game& game, const DrawBelow& draw_below);

/// Starts a game on an `empty_board`.
template <class Rng, class Place>
void begin(BasicState<Rng, Place>& state) {
  Game& game = Access::game(state);
  const Rules& rules = game.map->rules;
  const DrawBelow draw_below = draws_from(Access::rng(state));
  place_snakes(game, draw_below);
  if (!rules.first_food || rules.constrictor) return;
  if (is(Uniform{}, state.placement()) && place_food_pattern(game, draw_below)) return;
  spawn(state, rules.snakes);
}

}  // namespace detail

/// Goes on from any position with these plug-ins. `rng` is a generator, or a seed for PCG32.
template <class RngOrSeed, class Place = Placement>
[[nodiscard]] StateWith<RngOrSeed, Place> resume(Position position, RngOrSeed rng,
                                                 Place placement = {}) {
  return {std::move(position), detail::engine_of(std::move(rng)), std::move(placement)};
}

/// A copy of a state that can't see the future. It keeps the placement, and with a seed it keeps
/// the kind of generator too.
template <class Rng, class Place, class RngOrSeed>
[[nodiscard]] auto resume(const BasicState<Rng, Place>& state, RngOrSeed rng) {
  if constexpr (std::convertible_to<RngOrSeed, std::uint64_t>) {
    return BasicState<Rng, Place>{
        state.position(), souiller::detail::reseeded(state.rng(), static_cast<std::uint64_t>(rng)),
        state.placement()};
  } else {
    return arena::resume(state.position(), std::move(rng), state.placement());
  }
}

/// A new game with these plug-ins. Raises what `check_start` finds.
template <class RngOrSeed, class Place = Placement>
[[nodiscard]] StateWith<RngOrSeed, Place> start(const Rules& rules, RngOrSeed rng,
                                                Place placement = {}) {
  auto state = arena::resume(detail::empty_board(rules), std::move(rng), std::move(placement));
  detail::begin(state);
  return state;
}

}  // namespace souiller::arena
