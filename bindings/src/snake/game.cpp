// The functions that make and step states.
#include "snake/state.hpp"
#include "souiller/snake/rules/edit.hpp"
#include "souiller/snake/rules/start.hpp"
#include "souiller/snake/rules/step.hpp"
#include "support/bind.hpp"

namespace souiller::python {
namespace {

snake::Position arrange_position(const snake::Rules& rules, const py::object& body,
                                 const py::object& droppings, const py::object& food) {
  const std::vector<Cell> body_cells = to_cells(body, "body", rules.width, rules.height);
  const std::vector<Cell> dropping_cells =
      to_cells(droppings, "droppings", rules.width, rules.height);
  return snake::arrange(rules, body_cells, dropping_cells, to_optional_cell(food, "the food"));
}

py::object with_food(const py::object& position, const py::object& cell) {
  return edited<snake::State>(position, [&](auto copy) {
    return snake::place_food(std::move(copy), to_optional_cell(cell, "the cell"));
  });
}

py::object with_walls(const py::object& position, const py::object& walls) {
  return edited<snake::State>(position, [&](auto copy) {
    const std::vector<Cell> cells =
        to_cells(walls, "walls", copy.rules().width, copy.rules().height);
    return snake::place_walls(std::move(copy), cells);
  });
}

py::object with_body(const py::object& position, const py::object& body) {
  return edited<snake::State>(position, [&](auto copy) {
    const std::vector<Cell> cells = to_cells(body, "body", copy.rules().width, copy.rules().height);
    return snake::place_body(std::move(copy), cells);
  });
}

py::object grown(const py::object& position, const py::object& cells) {
  return edited<snake::State>(
      position, [&](auto copy) { return snake::grow(std::move(copy), to_int(cells, "cells")); });
}

py::object with_time_left(const py::object& position, const py::object& ticks) {
  return edited<snake::State>(position, [&](auto copy) {
    return snake::set_time_left(std::move(copy), to_int(ticks, "ticks"));
  });
}

}  // namespace

void bind_snake_game(py::module_& module) {
  module.def(
      "default_placement",
      [](const snake::Rules& rules) { return snake::default_placement(rules).name(); },
      py::arg("rules"));
  module.def("arrange", &arrange_position, py::arg("rules"), py::arg("body"),
             py::arg("droppings") = py::tuple(), py::arg("food") = py::none());
  module.def(
      "step",
      [](const snake::State& state, const py::object& input) {
        return snake::step(state, to_input(input));
      },
      py::arg("state"), py::arg("input"));
  module.def("place_food", &with_food, py::arg("position"), py::arg("cell"));
  module.def("place_walls", &with_walls, py::arg("position"), py::arg("walls"));
  module.def("place_body", &with_body, py::arg("position"), py::arg("body"));
  module.def("grow", &grown, py::arg("position"), py::arg("cells"));
  module.def("set_time_left", &with_time_left, py::arg("position"), py::arg("ticks"));
  module.def(
      "reachable",
      [](const snake::Position& position, const py::object& cell) {
        return snake::reachable(position, to_cell(cell, "the cell"));
      },
      py::arg("position"), py::arg("cell"));
}

}  // namespace souiller::python
