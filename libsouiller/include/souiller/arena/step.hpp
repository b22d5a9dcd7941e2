#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "souiller/arena/state.hpp"
#include "souiller/detail/inlining.hpp"

namespace souiller::arena {

namespace detail {

using DrawBelow = std::function<int(int)>;

template <RandomEngine Rng>
DrawBelow draws_from(Rng& rng) {
  return [&rng](int bound) { return uniform_below(rng, bound); };
}

/// All of a turn that chance has no part in: steps 1 to 7 of docs/reference/arena.md, and Snail
/// Mode's step 8. Returns false if the game was over.
bool play_turn(Game& game, const Moves& moves);

/// Royale's step 8.
void shrink(Game& game, const DrawBelow& draw_below);

/// Puts food on a cell that has none, of a kind drawn by weight.
void spawn_at(Game& game, Cell cell, const DrawBelow& draw_below);

void require_free(const Position& position, Cell cell);

/// Asks the placement for so much food, and stops when there is no room or no answer.
template <class Rng, class Place>
SOUILLER_DETAIL_NOINLINE void spawn(BasicState<Rng, Place>& state, int count) {
  const bool is_own = BuiltIn<Place>::in(state.placement()) == nullptr;
  for (; count > 0 && (!is_own || state.free_count() > 0); --count) {
    std::optional<Cell> cell;
    if constexpr (PlacementFor<Place, Rng>) {  // Otherwise the state has given its one short error.
      cell = state.placement()(state.position(), Access::rng(state));
    }
    if (!cell) return;
    if (is_own) require_free(state, *cell);
    spawn_at(Access::game(state), *cell, draws_from(Access::rng(state)));
  }
}

}  // namespace detail

/// One turn, in place. A finished game stays as it is. An invalid Input is an Error, and changes
/// nothing. If the placement fails, the turn stands, without that food.
template <class Rng, class Place>
void advance(BasicState<Rng, Place>& state, const Moves& moves) {
  detail::Game& game = detail::Access::game(state);
  Rng& rng = detail::Access::rng(state);
  if (!detail::play_turn(game, moves)) return;

  if (game.turn >= game.next_shrink) [[unlikely]] {  // 8
    detail::shrink(game, detail::draws_from(rng));
  }

  if (detail::is(Manual{}, state.placement())) return;  // 9
  const Rules& rules = game.map->rules;
  if (game.food_count < rules.minimum_food) {
    detail::spawn(state, rules.minimum_food - game.food_count);
  } else if (rules.food_spawn_chance > 0 && uniform_below(rng, 100) < rules.food_spawn_chance - 1) {
    detail::spawn(state, 1);
  }
}

/// The state one turn later. `state` is untouched, whatever happens.
template <class Rng, class Place>
[[nodiscard]] BasicState<Rng, Place> step(const BasicState<Rng, Place>& state, const Moves& moves) {
  BasicState<Rng, Place> next = state;
  arena::advance(next, moves);
  return next;
}

/// The same without a copy of the board.
template <class Rng, class Place>
[[nodiscard]] BasicState<Rng, Place> step(BasicState<Rng, Place>&& state, const Moves& moves) {
  arena::advance(state, moves);
  return std::move(state);
}

}  // namespace souiller::arena
