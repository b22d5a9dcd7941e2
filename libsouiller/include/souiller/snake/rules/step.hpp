#pragma once

#include <concepts>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "souiller/detail/inlining.hpp"
#include "souiller/snake/rules/detail/tick.hpp"
#include "souiller/snake/rules/state.hpp"

namespace souiller::snake {

namespace detail {
[[noreturn]] void fail_unfree_food(const Position& position, Cell cell, std::string_view asker);
void put_food(Position& position, const std::optional<Cell>& cell, std::string_view asker);
void put_walls(Position& position, const std::vector<Cell>& walls);
void ask_placement(State& state);
}  // namespace detail

/// One tick, in place. If the placement fails, the tick stands, without food.
SOUILLER_DETAIL_INLINE void advance(State& state, Input input) {
  if (detail::tick(detail::Access::game(state), input)) [[unlikely]] {
    detail::ask_placement(state);
  }
}

/// The state one tick later. `state` is untouched, whatever happens.
[[nodiscard]] inline State step(const State& state, Input input) {
  State next = state;
  snake::advance(next, input);
  return next;
}

/// The same without a copy of the board. If the placement fails, `state` is as after `advance`.
[[nodiscard]] inline State step(State&& state, Input input) {
  snake::advance(state, input);
  return std::move(state);
}

/// The same position or state with its food on a free `cell`, or with none. Any earlier food is
/// gone, and the timer is as it was.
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
