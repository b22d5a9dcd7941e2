// The tile game's values, from Python and back.
#pragma once

#include "souiller/tiles/rules/game.hpp"
#include "support/convert.hpp"

namespace souiller::python {

/// A Layout, or the name of a built-in one.
tiles::Layout to_layout(py::handle value);

tiles::Move to_move(py::handle value);

template <>
struct Argument<tiles::Layout> {
  static constexpr std::string_view what = "the layout";
  static constexpr std::string_view expected = "a tiles.Layout";
};

template <>
struct Argument<tiles::State> {
  static constexpr std::string_view what = "the state";
  static constexpr std::string_view expected = "a tiles.State, such as deal gives";
};

template <>
struct Argument<tiles::Game> {
  static constexpr std::string_view what = "the game";
  static constexpr std::string_view expected = "a tiles.Game";
};

template <>
struct AsTuple<tiles::Move> {
  static std::tuple<int, int> of(tiles::Move move) { return {move.first, move.second}; }
};

template <>
struct AsTuple<tiles::TilePosition> {
  static std::tuple<int, int, int> of(tiles::TilePosition at) { return {at.x, at.y, at.level}; }
};

}  // namespace souiller::python
