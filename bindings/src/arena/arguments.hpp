// The arena's values as arguments.
#pragma once

#include "snake/arguments.hpp"
#include "souiller/arena/formats/save.hpp"
#include "souiller/arena/rules/start.hpp"
#include "support/snake_game.hpp"

namespace souiller::python {

/// An input, or None for straight on, for each snake of the position.
arena::Moves to_moves(py::handle inputs, const arena::Position& position);

/// Cells of any arena's board. They may repeat.
inline std::vector<Cell> to_arena_cells(py::handle cells, std::string_view what) {
  return to_cells(cells, what, arena::max_side, arena::max_side);
}

template <>
struct Argument<arena::Rules> {
  static constexpr std::string_view what = "rules";
  static constexpr std::string_view expected = "an arena.Rules";
};

template <>
struct Argument<arena::Position> {
  static constexpr std::string_view what = "the position";
  static constexpr std::string_view expected = "an arena.Position or an arena.State";
};

template <>
struct Argument<arena::State> {
  static constexpr std::string_view what = "the state";
  static constexpr std::string_view expected = "an arena.State, such as start or resume gives";
};

}  // namespace souiller::python
