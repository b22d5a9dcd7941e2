/// \file
/// What a renderer needs: how a body's cells join, and where each event happened. It is worked out
/// when you ask, so a tick costs no more for it.
#pragma once

#include <optional>
#include <vector>

#include "souiller/cell.hpp"
#include "souiller/snake/rules/input.hpp"

namespace souiller::snake {

class Position;

/// One cell of a body. Its ways are the sides by which the body leaves the cell, also where that
/// leads over an edge or into a portal. So they choose a straight or a corner sprite.
struct Segment {
  Cell cell;                         ///< Where it lies.
  Input towards_head = Input::none;  ///< `none` for the head.
  Input towards_tail = Input::none;  ///< `none` for the tail.

  friend bool operator==(const Segment&, const Segment&) = default;
};

/// What one tick did to one snake, and where. What did not happen is empty.
struct EventCells {
  Input direction = Input::none;     ///< The way that its head went, or tried to go.
  std::optional<Cell> meal{};        ///< Where it ate.
  std::optional<Cell> dropping{};    ///< Where its tail left a dropping.
  std::optional<Cell> portal_in{};   ///< The end of a portal that its head entered.
  std::optional<Cell> portal_out{};  ///< The end that its head came out of.
  std::optional<Cell> crash{};       ///< What it hit. Past an edge, that is off the board.
  std::vector<Segment> vacated{};    ///< The cells that its tail left, from the new tail backwards.
  std::vector<Segment> remains{};    ///< Its body, if it died. In the arena, as it lay before.

  friend bool operator==(const EventCells&, const EventCells&) = default;
};

/// The body, head first.
[[nodiscard]] std::vector<Segment> segments(const Position& position);

/// What the tick from `before` to `after` did. It is empty unless `after` is one tick later, but
/// for the crash and the remains of a dead snake, which stays on the board.
[[nodiscard]] EventCells event_cells(const Position& before, const Position& after);

}  // namespace souiller::snake
