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

void bind_snake_edits(py::module_& module) {
  using py::literals::operator""_a;
  const auto bind = [&](auto... arguments) { bind_edit<snake::State>(module, arguments...); };
  const auto cells_on = [](const snake::Position& board, py::handle cells, const char* what) {
    return to_cells(cells, what, board.rules().width, board.rules().height);
  };
  const auto food = [](const auto& old, py::handle cell) {
    return place_food(old, to_optional_cell(cell, "the cell"));
  };
  const auto walls = [=](const auto& old, py::handle cells) {
    return place_walls(old, cells_on(old, cells, "walls"));
  };
  const auto body = [=](const auto& old, py::handle cells) {
    return place_body(old, cells_on(old, cells, "body"));
  };
  const auto growth = [](const auto& old, py::handle cells) {
    return grow(old, to_int(cells, "cells"));
  };
  const auto time_left = [](const auto& old, py::handle ticks) {
    return set_time_left(old, to_int(ticks, "ticks"));
  };
  bind("place_food", food, "cell"_a);
  bind("place_walls", walls, "walls"_a);
  bind("place_body", body, "body"_a);
  bind("grow", growth, "cells"_a);
  bind("set_time_left", time_left, "ticks"_a);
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
  bind_snake_edits(module);
  module.def(
      "reachable",
      [](const snake::Position& position, const py::object& cell) {
        return snake::reachable(position, to_cell(cell, "the cell"));
      },
      py::arg("position"), py::arg("cell"));
}

}  // namespace souiller::python
