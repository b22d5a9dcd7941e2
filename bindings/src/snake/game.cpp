// The snake's module, and the functions that make and edit its positions.
#include "snake/binding.hpp"
#include "souiller/snake/rules/edit.hpp"
#include "support/parts.hpp"

namespace souiller::python {
namespace {

void bind_snake_edits(py::module_& module) {
  using snake::State;
  bind_edit<State, std::optional<Cell>>(
      module, "place_food", [](const auto& old, auto cell) { return place_food(old, cell); },
      "The same with its food on a free cell, or with none for None.", "cell"_a);
  bind_edit<State, Cells>(
      module, "place_walls",
      [](const auto& old, auto walls) { return place_walls(old, cells_on(old.rules(), walls)); },
      "The same with these walls in place of its rules' own.\n\n"
      "Food under a wall is gone. A wall on the body or on a dropping is an Error.",
      "walls"_a);
  bind_edit<State, Cells>(
      module, "place_body",
      [](const auto& old, auto body) { return place_body(old, cells_on(old.rules(), body)); },
      "The same with its snake on these cells, head first.\n\n"
      "No growth is owed, food under the body is gone, and a finished game goes on.",
      "body"_a);
  bind_edit<State, int>(
      module, "grow", [](const auto& old, int cells) { return grow(old, cells); },
      "The same with so many more cells of growth owed.\n\n"
      "A negative number takes owed growth first and then the tail, down to one cell.",
      "cells"_a);
  bind_edit<State, int>(
      module, "set_time_left", [](const auto& old, int ticks) { return set_time_left(old, ticks); },
      "The same with so many ticks left for the next meal.", "ticks"_a);
}

}  // namespace

void bind_snake(py::module_ module) {
  bind_native_placement(module);
  bind_snake_rules(module);
  bind_snake_position(module);
  auto game = bind_snake_game<snake::Task>(module, &snake::position_from_text);
  bind_snake_arrays(module, game);
  bind_snake_edits(module);
  bind_snake_pilots(module);
  bind_snake_placement_tools(module);

  const auto arrange = [](const snake::Rules& rules, const Cells& body, const Cells& droppings,
                          std::optional<Cell> food) {
    const std::vector<Cell> body_cells = cells_on(rules, body);
    return snake::arrange(rules, body_cells, cells_on(rules, droppings), food);
  };
  const auto default_placement = [](const snake::Rules& rules) {
    return Argument<snake::Placement>::Name{std::string(snake::default_placement(rules).name())};
  };
  def(module, "arrange", arrange,
      "Any position, with the body head first: no score, a full timer and nothing owed.", "rules"_a,
      "body"_a, "droppings"_a = py::tuple(), "food"_a = py::none());
  def(module, "default_placement", default_placement,
      "The placement of a game that is given none: 'uniform', but 'fair' if walls seal cells off.",
      "rules"_a);
  def(module, "reachable", &snake::reachable,
      "How many free cells are joined to this one, itself included; 0 if it is not free.",
      "position"_a, "cell"_a);
}

}  // namespace souiller::python
