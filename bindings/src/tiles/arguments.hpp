// The tile game's values, from Python and back.
#pragma once

#include "convert.hpp"
#include "souiller/tiles/state.hpp"

namespace souiller::python {

/// A Layout, or the name of a built-in one.
tiles::Layout to_layout(py::handle value);

tiles::Move to_move(py::handle value);

/// An integer for each of some tiles.
std::vector<int> to_tile_list(py::handle values, std::string_view what);

}  // namespace souiller::python

/// These leave as tuples.
template <>
struct pybind11::detail::type_caster<souiller::tiles::Move> {
  static constexpr auto name = const_name("tuple[int, int]");

  static handle cast(souiller::tiles::Move move, return_value_policy /*policy*/,
                     handle /*parent*/) {
    return make_tuple(move.first, move.second).release();
  }
};

template <>
struct pybind11::detail::type_caster<souiller::tiles::TilePosition> {
  static constexpr auto name = const_name("tuple[int, int, int]");

  static handle cast(souiller::tiles::TilePosition position, return_value_policy /*policy*/,
                     handle /*parent*/) {
    return make_tuple(position.x, position.y, position.level).release();
  }
};
