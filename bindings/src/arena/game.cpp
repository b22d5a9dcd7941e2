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
  using Given = const py::object&;
  module.def(
      "place_food",
      [](Given position, Given cell, Given kind) {
        return edited<arena::State>(position, [&](auto copy) {
          return place_food(std::move(copy), to_cell(cell, "the cell"), to_int(kind, "the kind"));
        });
      },
      "position"_a, "cell"_a, "kind"_a = 0);
  module.def(
      "remove_food",
      [](Given position, Given cell) {
        return edited<arena::State>(position, [&](auto copy) {
          return remove_food(std::move(copy), to_cell(cell, "the cell"));
        });
      },
      "position"_a, "cell"_a);
  module.def(
      "place_hazards",
      [](Given position, Given cells) {
        return edited<arena::State>(position, [&](auto copy) {
          return place_hazards(std::move(copy), to_arena_cells(cells, "cells"));
        });
      },
      "position"_a, "cells"_a);
  module.def(
      "place_body",
      [](Given position, Given snake, Given body) {
        return edited<arena::State>(position, [&](auto copy) {
          return place_body(std::move(copy), to_int(snake, "the snake"),
                            to_arena_cells(body, "body"));
        });
      },
      "position"_a, "snake"_a, "body"_a);
  module.def(
      "grow",
      [](Given position, Given snake, Given cells) {
        return edited<arena::State>(position, [&](auto copy) {
          return grow(std::move(copy), to_int(snake, "the snake"), to_int(cells, "cells"));
        });
      },
      "position"_a, "snake"_a, "cells"_a);
  module.def(
      "set_health",
      [](Given position, Given snake, Given health) {
        return edited<arena::State>(position, [&](auto copy) {
          return set_health(std::move(copy), to_int(snake, "the snake"), to_int(health, "health"));
        });
      },
      "position"_a, "snake"_a, "health"_a);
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
