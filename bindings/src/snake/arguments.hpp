// The snake's inputs, levels and cells as arguments. The arena takes them too.
#pragma once

#include <functional>

#include "souiller/snake/formats/level.hpp"
#include "souiller/snake/rules/input.hpp"
#include "support/convert.hpp"

namespace souiller::python {

template <>
struct Argument<snake::Level> {
  static constexpr std::string_view what = "the level";
  static constexpr std::string_view expected = "a snake.Level";
};

/// An `Input`, its number or its name.
snake::Input to_input(py::handle value, std::string_view what = "the input");

/// The directions whose bits are set.
std::vector<snake::Input> inputs_in(unsigned bits);

/// A `Level`, or the name of a built-in one.
snake::Level to_level(const py::object& value);

/// Adds a method of one cell.
template <class Position, class Query>
void bind_cell_query(py::class_<Position>& type, const char* name, Query query) {
  const auto ask = [query](const Position& self, const py::object& cell) {
    return std::invoke(query, self, to_cell(cell, "the cell"));
  };
  type.def(name, ask, py::arg("cell"));
}

/// Adds what a position of either snake game tells of its cells.
template <class Position>
void bind_cell_queries(py::class_<Position>& type) {
  const auto nth_free = [](const Position& self, const py::object& n) {
    return self.nth_free(to_int64(n, "n"));
  };
  const auto neighbour = [](const Position& self, const py::object& cell,
                            const py::object& direction) {
    const Cell from = to_cell(cell, "the cell");
    return self.neighbour(from, to_input(direction, "the direction"));
  };
  bind_cell_query(type, "at", &Position::at);
  bind_cell_query(type, "is_free", &Position::is_free);
  type.def_property_readonly("droppings", &Position::droppings)
      .def_property_readonly("free_count", &Position::free_count)
      .def("nth_free", nth_free, py::arg("n"))
      .def("neighbour", neighbour, py::arg("cell"), py::arg("direction"));
}

}  // namespace souiller::python
