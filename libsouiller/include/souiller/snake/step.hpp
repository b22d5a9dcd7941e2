#pragma once

#include <concepts>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "souiller/detail/inlining.hpp"
#include "souiller/snake/detail/tick.hpp"
#include "souiller/snake/state.hpp"

#pragma push_macro("Status")  // Xlib defines it.
#undef Status

namespace souiller::snake {

namespace detail {

[[noreturn]] void fail_unfree_food(const Position& position, Cell cell, std::string_view asker);
[[noreturn]] void fail_finished_game(Status status, std::string_view asker);

inline void put_food(Position& position, const std::optional<Cell>& cell, std::string_view asker) {
  Game& game = Access::game(position);
  if (game.status != Status::playing) fail_finished_game(game.status, asker);
  if (cell && !position.is_free(*cell)) fail_unfree_food(position, *cell, asker);
  game.food = cell ? game.board.grid().index(*cell) : no_food;
}

template <class Rng, class Place>
SOUILLER_DETAIL_NOINLINE void ask_placement(BasicState<Rng, Place>& state) {
  const std::optional<Cell> cell = state.placement()(state.position(), Access::rng(state));
  if (cell) put_food(state, Cell{cell->x, cell->y}, "the placement");
}

void put_walls(Position& position, const std::vector<Cell>& walls);

}  // namespace detail

/// One tick, in place. If the placement fails, the tick stands, without food.
template <class Rng, class Place>
SOUILLER_DETAIL_INLINE void advance(BasicState<Rng, Place>& state, Input input) {
  if (detail::tick(detail::Access::game(state), input)) [[unlikely]] {
    detail::ask_placement(state);
  }
}

/// The state one tick later. `state` is untouched, whatever happens.
template <class Rng, class Place>
[[nodiscard]] BasicState<Rng, Place> step(const BasicState<Rng, Place>& state, Input input) {
  BasicState<Rng, Place> next = state;
  snake::advance(next, input);
  return next;
}

/// The same without a copy of the board. If the placement fails, `state` is as after `advance`.
template <class Rng, class Place>
[[nodiscard]] BasicState<Rng, Place> step(BasicState<Rng, Place>&& state, Input input) {
  snake::advance(state, input);
  return std::move(state);
}

/// The same position or state with its food on a free `cell`, or with none. Any earlier food is
/// gone, and the timer is as it was. Raises an Error if the game is over.
template <std::derived_from<Position> PositionOrState>
[[nodiscard]] PositionOrState place_food(PositionOrState position, std::optional<Cell> cell) {
  detail::put_food(position, cell, "place_food");
  return position;
}

/// The same position or state with these walls in place of its rules' own. Food under a wall is
/// gone, and all else is as it was. Raises an Error for a wall on the body or on a dropping. It
/// builds the board anew, so it takes linear time.
template <std::derived_from<Position> PositionOrState>
[[nodiscard]] PositionOrState place_walls(PositionOrState position,
                                          const std::vector<Cell>& walls) {
  detail::put_walls(position, walls);
  return position;
}

}  // namespace souiller::snake

#pragma pop_macro("Status")
