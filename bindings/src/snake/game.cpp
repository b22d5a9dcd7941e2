// The functions that make and step states.
#include "snake/script_state.hpp"
#include "souiller/snake/edit.hpp"
#include "souiller/snake/start.hpp"
#include "souiller/snake/step.hpp"
#include "support/bind.hpp"

namespace souiller::python {
namespace {

ScriptState start_game(const snake::Rules& rules, const py::object& seed,
                       const py::object& placement, const py::object& rng) {
  ScriptGenerator generator = ScriptGenerator::from_arguments(rng, seed);
  return snake::start(rules, std::move(generator), ScriptPlacement::from_argument(placement));
}

ScriptState resume_game(const py::object& position, const py::object& seed,
                        const py::object& placement, const py::object& rng) {
  const auto& seen = position.cast<const snake::Position&>();
  auto [generator, place] = resumed_plug_ins<ScriptState>(position, seed, placement, rng);
  return snake::resume(seen, std::move(generator), std::move(place));
}

snake::Position arrange_position(const snake::Rules& rules, const py::object& body,
                                 const py::object& droppings, const py::object& food) {
  const std::vector<Cell> body_cells = to_cells(body, "body", rules.width, rules.height);
  const std::vector<Cell> dropping_cells =
      to_cells(droppings, "droppings", rules.width, rules.height);
  return snake::arrange(rules, body_cells, dropping_cells, to_optional_cell(food, "the food"));
}

py::object with_food(const py::object& position, const py::object& cell) {
  return edited<ScriptState>(position, [&](auto copy) {
    return snake::place_food(std::move(copy), to_optional_cell(cell, "the cell"));
  });
}

py::object with_walls(const py::object& position, const py::object& walls) {
  return edited<ScriptState>(position, [&](auto copy) {
    const std::vector<Cell> cells =
        to_cells(walls, "walls", copy.rules().width, copy.rules().height);
    return snake::place_walls(std::move(copy), cells);
  });
}

py::object with_body(const py::object& position, const py::object& body) {
  return edited<ScriptState>(position, [&](auto copy) {
    const std::vector<Cell> cells = to_cells(body, "body", copy.rules().width, copy.rules().height);
    return snake::place_body(std::move(copy), cells);
  });
}

py::object grown(const py::object& position, const py::object& cells) {
  return edited<ScriptState>(
      position, [&](auto copy) { return snake::grow(std::move(copy), to_int(cells, "cells")); });
}

py::object with_time_left(const py::object& position, const py::object& ticks) {
  return edited<ScriptState>(position, [&](auto copy) {
    return snake::set_time_left(std::move(copy), to_int(ticks, "ticks"));
  });
}

}  // namespace

void bind_snake_game(py::module_& module) {
  module.def("placement_names", &snake::placement_names,
             "The names of the built-in placements, the default first.");
  module.def("start", &start_game, py::arg("rules"), py::arg("seed") = py::none(),
             py::arg("placement") = snake::Uniform::name, py::arg("rng") = Pcg32::name,
             "A new game, with its first food placed.\n\n"
             "placement is a name or a callable (position, rng) -> (x, y) | None.\n"
             "rng is a name, which is seeded with seed (0 if left out), or else a generator, which "
             "is copied.");
  module.def(
      "resume", &resume_game, py::arg("position"), py::arg("seed") = py::none(),
      py::arg("placement") = py::none(), py::arg("rng") = py::none(),
      "Goes on from any position with fresh randomness, and places food if there is none.\n\n"
      "A State keeps its placement and its kind of generator unless others are given, so "
      "this is a copy that can't see future food.");
  module.def("arrange", &arrange_position, py::arg("rules"), py::arg("body"),
             py::arg("droppings") = py::tuple(), py::arg("food") = py::none(),
             "Any position, with the body head first: no score, a full timer and nothing owed.");
  module.def(
      "step",
      [](const ScriptState& state, const py::object& input) {
        return snake::step(state, to_input(input));
      },
      py::arg("state"), py::arg("input"),
      "The state one tick later. The input is an Input, its number or its name.");
  module.def("place_food", &with_food, py::arg("position"), py::arg("cell"),
             "The same state or position with its food on a free cell, or with none.");
  module.def("place_walls", &with_walls, py::arg("position"), py::arg("walls"),
             "The same state or position with these walls in place of its rules' own.\n\n"
             "Food under a wall is gone. A wall on the body or on a dropping is an Error.");
  module.def("place_body", &with_body, py::arg("position"), py::arg("body"),
             "The same state or position with its snake on these cells, head first.\n\n"
             "No growth is owed, food under the body is gone, and a finished game goes on.");
  module.def("grow", &grown, py::arg("position"), py::arg("cells"),
             "The same state or position with so many more cells of growth owed.\n\n"
             "A negative number takes owed growth first and then the tail, down to one cell.");
  module.def("set_time_left", &with_time_left, py::arg("position"), py::arg("ticks"),
             "The same state or position with so many ticks left for the next meal.");
  module.def(
      "reachable",
      [](const snake::Position& position, const py::object& cell) {
        return snake::reachable(position, to_cell(cell, "the cell"));
      },
      py::arg("position"), py::arg("cell"),
      "How many free cells are joined to this one, itself included; 0 if it is not free.");
}

}  // namespace souiller::python
