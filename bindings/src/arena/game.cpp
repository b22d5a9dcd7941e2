// The functions that make, step and edit the arena's states.
#include "arena/arguments.hpp"
#include "souiller/arena/rules/edit.hpp"
#include "souiller/arena/rules/start.hpp"

namespace souiller::python {
namespace {

arena::Position arrange_arena(const arena::Rules& rules, const py::object& bodies,
                              const py::object& health, const py::object& food,
                              const py::object& hazards, const py::object& droppings,
                              const py::object& turn) {
  const auto to_snake = [](py::handle body) {
    return arena::SnakeSetup{to_arena_cells(body, "a body")};
  };
  arena::Scene scene{.snakes = to_vector(bodies, "bodies", to_snake, {arena::max_snakes}),
                     .hazards = to_arena_cells(hazards, "hazards"),
                     .droppings = to_arena_cells(droppings, "droppings"),
                     .turn = to_int64(turn, "the turn")};
  for (const Cell cell : to_arena_cells(food, "food")) scene.food.push_back({cell});
  if (!health.is_none()) {
    std::vector<int> numbers(scene.snakes.size());
    to_ints(health, numbers, "health", "a list with an integer for each snake");
    for (std::size_t at = 0; at < numbers.size(); ++at) scene.snakes[at].health = numbers[at];
  }
  return arena::arrange(rules, scene);
}

void bind_arena_edits(py::module_& module) {
  using py::literals::operator""_a;
  const auto bind = [&](auto... arguments) { bind_edit<arena::State>(module, arguments...); };
  const auto food = [](const auto& old, py::handle cell, py::handle kind) {
    return place_food(old, to_cell(cell, "the cell"), to_int(kind, "the kind"));
  };
  const auto no_food = [](const auto& old, py::handle cell) {
    return remove_food(old, to_cell(cell, "the cell"));
  };
  const auto hazards = [](const auto& old, py::handle cells) {
    return place_hazards(old, to_arena_cells(cells, "cells"));
  };
  const auto body = [](const auto& old, py::handle snake, py::handle cells) {
    return place_body(old, to_int(snake, "the snake"), to_arena_cells(cells, "body"));
  };
  const auto growth = [](const auto& old, py::handle snake, py::handle cells) {
    return grow(old, to_int(snake, "the snake"), to_int(cells, "cells"));
  };
  const auto health = [](const auto& old, py::handle snake, py::handle number) {
    return set_health(old, to_int(snake, "the snake"), to_int(number, "health"));
  };
  bind("place_food", food, "cell"_a, "kind"_a = 0);
  bind("remove_food", no_food, "cell"_a);
  bind("place_hazards", hazards, "cells"_a);
  bind("place_body", body, "snake"_a, "body"_a);
  bind("grow", growth, "snake"_a, "cells"_a);
  bind("set_health", health, "snake"_a, "health"_a);
}

}  // namespace

void bind_arena_game(py::module_& module) {
  using py::literals::operator""_a;
  module.def("arrange", &arrange_arena, "rules"_a, "bodies"_a, py::kw_only(),
             "health"_a = py::none(), "food"_a = py::tuple(), "hazards"_a = py::tuple(),
             "droppings"_a = py::tuple(), "turn"_a = 0);
  module.def(
      "step",
      [](const arena::State& state, const py::object& inputs) {
        const arena::Moves moves = to_moves(inputs, state);
        return arena::step(state, moves);
      },
      "state"_a, "inputs"_a);
  bind_arena_edits(module);
}

}  // namespace souiller::python
