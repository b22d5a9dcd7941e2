// The arena's module, and the functions that make and edit its positions.
#include "arena/binding.hpp"
#include "souiller/arena/rules/edit.hpp"
#include "souiller/arena/views/drawing.hpp"
#include "support/parts.hpp"

namespace souiller::python {
namespace {

using Body = std::vector<Cell>;

arena::Position arrange_arena(const arena::Rules& rules, const Raw<std::vector<Body>>& bodies,
                              const Raw<std::optional<std::vector<int>>>& health,
                              const std::vector<Cell>& food, std::vector<Cell> hazards,
                              std::vector<Cell> droppings, std::int64_t turn) {
  arena::Scene scene{
      .hazards = std::move(hazards), .droppings = std::move(droppings), .turn = turn};
  for (Body& body : items_of(bodies, {arena::max_snakes}))
    scene.snakes.push_back({std::move(body)});
  for (const Cell cell : food) scene.food.push_back({cell});
  if (!health.object.is_none()) {
    std::vector<int> numbers(scene.snakes.size());
    to_ints(health.object, numbers, "health", "a list with an integer for each snake");
    for (std::size_t at = 0; at < numbers.size(); ++at) scene.snakes[at].health = numbers[at];
  }
  return arena::arrange(rules, scene);
}

void bind_arena_edits(py::module_& module) {
  using arena::State;
  bind_edit<State, Cell, int>(
      module, "place_food", [](const auto&... given) { return place_food(given...); },
      "The same with food of this kind on an empty cell.", "cell"_a, "kind"_a = 0);
  bind_edit<State, Cell>(
      module, "remove_food", [](const auto&... given) { return remove_food(given...); },
      "The same with no food on this cell.", "cell"_a);
  bind_edit<State, std::vector<Cell>>(
      module, "place_hazards", [](const auto&... given) { return place_hazards(given...); },
      "The same with just these hazards. A cell that is listed again stacks.", "cells"_a);
  bind_edit<State, int, Body>(
      module, "place_body", [](const auto&... given) { return place_body(given...); },
      "The same with a snake on these cells, head first.\n\n"
      "An eliminated snake comes back with full health, so a finished game may go on.",
      "snake"_a, "body"_a);
  bind_edit<State, Body>(
      module, "add_snake", [](const auto&... given) { return add_snake(given...); },
      "The same with one more snake, on these cells. It gets the next number.", "body"_a);
  bind_edit<State, int>(
      module, "remove_snake", [](const auto&... given) { return remove_snake(given...); },
      "The same with this snake eliminated as REMOVED. It keeps its number.", "snake"_a);
  bind_edit<State, std::vector<Cell>>(
      module, "place_walls", [](const auto&... given) { return place_walls(given...); },
      "The same with these walls in place of its rules' own. Food under a wall is gone.",
      "walls"_a);
  bind_edit<State, int, int>(
      module, "grow", [](const auto&... given) { return grow(given...); },
      "The same with a snake's tail repeated so many times, as by food.\n\n"
      "A negative number takes from the tail, down to a length of 2.",
      "snake"_a, "cells"_a);
  bind_edit<State, int, int>(
      module, "set_health", [](const auto&... given) { return set_health(given...); },
      "The same with this health, from 1 to 100, for a snake if it lives.", "snake"_a, "health"_a);
}

}  // namespace

arena::Moves Binding<arena::Task>::to_move(const MoveArgument& inputs,
                                           const arena::Position& position) {
  const auto count = static_cast<std::size_t>(position.snake_count());
  if (!py::isinstance<py::sequence>(inputs.value) || py::isinstance<py::str>(inputs.value) ||
      length_of(inputs.value) != count) {
    refuse("inputs", inputs.value,
           "a list of " + std::to_string(count) + ": one for each snake, dead or alive");
  }
  const auto items = py::reinterpret_borrow<py::sequence>(inputs.value);
  arena::Moves moves;
  for (std::size_t snake = 0; snake < count; ++snake) {
    const py::object input = items[snake];
    if (!input.is_none()) moves[snake] = from_python<arena::Input>(input, "an input");
  }
  return moves;
}

py::object Binding<arena::Task>::inputs_of(std::span<const arena::Moves> turns,
                                           const State& first) {
  py::list all;
  for (arena::Moves moves : turns)
    all.append(bytes_of({&moves[0], static_cast<std::size_t>(first.snake_count())}));
  return py::tuple(all);
}

void bind_arena(py::module_ module) {
  bind_arena_rules(module);
  bind_arena_position(module);
  auto game = bind_snake_game<arena::Task>(module, &arena::position_from_text);
  bind_arena_arrays(module, game);
  bind_arena_edits(module);
  bind_arena_battlesnake(module);
  bind_arena_pilots(module);
  bind_arena_search(module);
  const auto event_cells = [](const arena::Position& before,
                              const Binding<arena::Task>::MoveArgument& inputs,
                              const arena::Position& after, int snake) {
    return arena::event_cells(before, Binding<arena::Task>::to_move(inputs, before), after, snake);
  };
  def(module, "segments", &arena::segments,
      "A snake's body as Segments, head first, without the tail's repeats.", "position"_a,
      "snake"_a);
  def(module, "event_cells", event_cells,
      "What the turn from before to after, with these inputs, did to a snake, and where.",
      "before"_a, "inputs"_a, "after"_a, "snake"_a);
  def(module, "arrange", &arrange_arena,
      R"(Any position. Each body is head first, and only its tail's cell may repeat.

`health` has a number for each snake, by default 100. `food`, `hazards` and `droppings` are
cells.)",
      "rules"_a, "bodies"_a, py::kw_only(), "health"_a = py::none(), "food"_a = py::tuple(),
      "hazards"_a = py::tuple(), "droppings"_a = py::tuple(), "turn"_a = 0);
}

}  // namespace souiller::python
