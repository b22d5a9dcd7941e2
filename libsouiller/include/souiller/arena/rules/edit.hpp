/// \file
/// Edits between two turns, for power-ups, extra lives and scripted maps. Each takes a position or
/// a state and gives the same kind. It keeps the turn, the plug-ins and all else that it does not
/// name. Its `check_` form gives the Error that it would raise, if any.
///
/// No edit refuses a finished game. Only `place_body` changes a dead snake, and brings it back. A
/// game ends if an edit fills its board, and goes on if one makes room again.
#pragma once

#include <concepts>
#include <optional>
#include <vector>

#include "souiller/arena/rules/position.hpp"

namespace souiller::arena {

namespace detail {
void put_food(Position& position, Cell cell, int kind);
void take_food(Position& position, Cell cell);
void put_hazards(Position& position, const std::vector<Cell>& cells);
void put_walls(Position& position, const std::vector<Cell>& walls);
void put_body(Position& position, int snake, const std::vector<Cell>& body);
void put_length(Position& position, int snake, int cells);
void put_health(Position& position, int snake, int health);
void put_snake(Position& position, const std::vector<Cell>& body);
void take_snake(Position& position, int snake);
}  // namespace detail

/// Adds food of this kind on an empty cell, which may be beside a head.
template <std::derived_from<Position> PositionOrState>
[[nodiscard]] PositionOrState place_food(PositionOrState position, Cell cell, int kind = 0) {
  detail::put_food(position, cell, kind);
  return position;
}

/// Takes away any food on this cell of the board.
template <std::derived_from<Position> PositionOrState>
[[nodiscard]] PositionOrState remove_food(PositionOrState position, Cell cell) {
  detail::take_food(position, cell);
  return position;
}

/// These hazards in place of all that there were. A cell that is listed again stacks. In royale,
/// the next turn replaces them with its ring.
template <std::derived_from<Position> PositionOrState>
[[nodiscard]] PositionOrState place_hazards(PositionOrState position,
                                            const std::vector<Cell>& cells) {
  detail::put_hazards(position, cells);
  return position;
}

/// These walls in place of the rules' own. Food under a wall is gone. Raises an Error for a wall on
/// a snake, a dropping or a portal.
template <std::derived_from<Position> PositionOrState>
[[nodiscard]] PositionOrState place_walls(PositionOrState position,
                                          const std::vector<Cell>& walls) {
  detail::put_walls(position, walls);
  return position;
}

/// Puts a snake on these cells, head first; only the tail's cell may repeat. An eliminated snake
/// comes back with full health and its points.
template <std::derived_from<Position> PositionOrState>
[[nodiscard]] PositionOrState place_body(PositionOrState position, int snake,
                                         const std::vector<Cell>& body) {
  detail::put_body(position, snake, body);
  return position;
}

/// Lets one more snake join, on these cells. It gets the next number, and the rules count it.
/// If all its cells are one, it heads the way that is clearest.
template <std::derived_from<Position> PositionOrState>
[[nodiscard]] PositionOrState add_snake(PositionOrState position, const std::vector<Cell>& body) {
  detail::put_snake(position, body);
  return position;
}

/// Lets a snake leave: it is eliminated as `removed`, and keeps its number. One that is eliminated
/// already stays as it is.
template <std::derived_from<Position> PositionOrState>
[[nodiscard]] PositionOrState remove_snake(PositionOrState position, int snake) {
  detail::take_snake(position, snake);
  return position;
}

/// Repeats a snake's tail so many times, as food does. Negative `cells` take from the tail, down to
/// a length of 2. An eliminated snake stays as it is.
template <std::derived_from<Position> PositionOrState>
[[nodiscard]] PositionOrState grow(PositionOrState position, int snake, int cells) {
  detail::put_length(position, snake, cells);
  return position;
}

/// Sets a snake's health, from 1 to `max_health`. An eliminated snake stays as it is.
template <std::derived_from<Position> PositionOrState>
[[nodiscard]] PositionOrState set_health(PositionOrState position, int snake, int health) {
  detail::put_health(position, snake, health);
  return position;
}

/// The Error that `place_food` would raise, if any.
[[nodiscard]] std::optional<Error> check_place_food(Position position, Cell cell, int kind = 0);
/// The Error that `remove_food` would raise, if any.
[[nodiscard]] std::optional<Error> check_remove_food(Position position, Cell cell);
/// The Error that `place_hazards` would raise, if any.
[[nodiscard]] std::optional<Error> check_place_hazards(Position position,
                                                       const std::vector<Cell>& cells);
/// The Error that `place_body` would raise, if any.
[[nodiscard]] std::optional<Error> check_place_body(Position position, int snake,
                                                    const std::vector<Cell>& body);
/// The Error that `place_walls` would raise, if any.
[[nodiscard]] std::optional<Error> check_place_walls(Position position,
                                                     const std::vector<Cell>& walls);
/// The Error that `add_snake` would raise, if any.
[[nodiscard]] std::optional<Error> check_add_snake(Position position,
                                                   const std::vector<Cell>& body);
/// The Error that `remove_snake` would raise, if any.
[[nodiscard]] std::optional<Error> check_remove_snake(Position position, int snake);
/// The Error that `grow` would raise, if any.
[[nodiscard]] std::optional<Error> check_grow(Position position, int snake, int cells);
/// The Error that `set_health` would raise, if any.
[[nodiscard]] std::optional<Error> check_set_health(Position position, int snake, int health);

}  // namespace souiller::arena
