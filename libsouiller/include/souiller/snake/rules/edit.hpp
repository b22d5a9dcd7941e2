/// \file
/// Edits between two ticks, for power-ups, extra lives and scripted levels. Each takes a position
/// or a state and gives the same kind. It keeps the tick, the score, the plug-ins and all else that
/// it does not name. Its `check_` form gives the Error that it would raise, if any. `place_food`
/// and `place_walls` are edits too.
///
/// No edit refuses a finished game. Only `place_body` changes a dead snake, and brings it back. A
/// game ends if an edit fills its board, and goes on if one makes room again.
#pragma once

#include <concepts>
#include <optional>
#include <vector>

#include "souiller/snake/rules/step.hpp"

namespace souiller::snake {

namespace detail {
void put_body(Position& position, const std::vector<Cell>& body);
void change_length(Position& position, int cells);
void put_time_left(Position& position, int ticks);
}  // namespace detail

/// Puts the snake on these cells, head first. It heads from its neck to its head, and a single cell
/// keeps the heading. No growth is owed, and food under the body is gone. A finished game goes on;
/// if its timer had run out, that is full again.
/// Raises an Error if the body is broken, off the board, or on a wall or a dropping.
template <std::derived_from<Position> PositionOrState>
[[nodiscard]] PositionOrState place_body(PositionOrState position, const std::vector<Cell>& body) {
  detail::put_body(position, body);
  return position;
}

/// Positive `cells` are owed as growth, up to as many as the board has. Negative ones take owed
/// growth first and then the tail, down to one cell. It refuses nothing.
template <std::derived_from<Position> PositionOrState>
[[nodiscard]] PositionOrState grow(PositionOrState position, int cells) {
  detail::change_length(position, cells);
  return position;
}

/// Sets the ticks that are left for the next meal, which then sets the timer as the rules say.
/// They may be more than the rules' `time_limit`. They may be 0, for no limit, only if that is 0.
template <std::derived_from<Position> PositionOrState>
[[nodiscard]] PositionOrState set_time_left(PositionOrState position, int ticks) {
  detail::put_time_left(position, ticks);
  return position;
}

/// The Error that `place_body` would raise, if any.
[[nodiscard]] std::optional<Error> check_place_body(const Position& position,
                                                    const std::vector<Cell>& body);
/// The Error that `place_food` would raise, if any.
[[nodiscard]] std::optional<Error> check_place_food(const Position& position,
                                                    std::optional<Cell> cell);
/// The Error that `place_walls` would raise, if any.
[[nodiscard]] std::optional<Error> check_place_walls(const Position& position,
                                                     const std::vector<Cell>& walls);
/// The Error that `set_time_left` would raise, if any.
[[nodiscard]] std::optional<Error> check_set_time_left(const Position& position, int ticks);

}  // namespace souiller::snake
