#include "souiller/python/states.hpp"

#include "arena/arguments.hpp"
#include "souiller/arena/rules/start.hpp"
#include "souiller/arena/views/observation.hpp"

namespace souiller::python {
namespace {

using ArenaStates = States<arena::State>;

/// An array needs the same number of snakes in all its states.
py::ssize_t snakes_in_each(const ArenaStates& states) {
  for (std::size_t place = 1; place < states.size(); ++place) {
    if (states[place].snake_count() == states[0].snake_count()) continue;
    throw Error("state " + std::to_string(place) + " has " +
                std::to_string(states[place].snake_count()) +
                " snakes; like the first, it must have " + std::to_string(states[0].snake_count()));
  }
  return states.sample() == nullptr ? 0 : states.sample()->snake_count();
}

ArenaStates step_all_arenas(const ArenaStates& states, const py::object& inputs) {
  if (states.size() == 0 && length_of(inputs) == 0U) return states.gather({});
  const py::ssize_t snakes = snakes_in_each(states);
  const auto each = static_cast<std::size_t>(snakes);
  std::vector<arena::Input> chosen(states.size() * each);
  to_actions(inputs, {std::ssize(states), snakes}, any_input, std::span{chosen});
  return states.changed([&](arena::State& state, std::size_t place) {
    arena::Moves moves;
    for (std::size_t snake = 0; snake < each; ++snake) moves[snake] = chosen[place * each + snake];
    advance(state, moves);
  });
}

py::array observe_all_arenas(const ArenaStates& states, const py::object& kind) {
  if (to_text(kind, "observation") != "grid") refuse("observation", kind, "'grid'");
  const arena::Rules first = states.sample() == nullptr ? arena::Rules{} : states.sample()->rules();
  return states.array<std::uint8_t>(
      py::dtype::of<std::uint8_t>(), {snakes_in_each(states), first.height, first.width},
      [&](const arena::Position& state, std::span<std::uint8_t> grids) {
        if (state.rules().width != first.width || state.rules().height != first.height) {
          throw Error("the boards differ in size, so their grids make no array");
        }
        observe(state, grids);
      });
}

py::array arena_action_masks_of(const ArenaStates& states) {
  const auto fill = [](const arena::Position& position, std::span<std::int8_t> masks) {
    for (std::size_t at = 0; at < masks.size(); at += 4) {
      const unsigned safe = position.safe_inputs(static_cast<int>(at / 4));
      for (std::size_t way = 0; way < 4; ++way) masks[at + way] = (safe >> way & 1U) != 0 ? 1 : 0;
    }
  };
  return states.array<std::int8_t>(py::dtype::of<bool>(), {snakes_in_each(states), 4}, fill);
}

template <auto Member>
py::array of_each_snake(const ArenaStates& states) {
  return states.array<std::int64_t>(
      py::dtype::of<std::int64_t>(), {snakes_in_each(states)},
      [](const arena::Position& state, std::span<std::int64_t> values) {
        for (int snake = 0; std::int64_t & value : values) {
          value = static_cast<std::int64_t>(state.snake(snake++).*Member);
        }
      });
}

}  // namespace

void bind_arena_states(py::module_& module) {
  auto type = bind_states<arena::State>(
      module, [](arena::State & state) -> auto& { return arena::detail::Access::game(state).map; });
  bind_column(type, "turn", &arena::Position::turn);
  bind_column(type, "winner",
              [](const arena::Position& state) { return state.winner().value_or(-1); });
  type.def_property_readonly("status",
                             [](const ArenaStates& self) {
                               return as_members(py::cast(arena::Status{}),
                                                 of_each_snake<&arena::Snake::status>(self));
                             })
      .def_property_readonly("score", &of_each_snake<&arena::Snake::points>)
      .def_property_readonly("health", &of_each_snake<&arena::Snake::health>)
      .def_property_readonly("length", &of_each_snake<&arena::Snake::length>)
      .def_property_readonly("action_mask", &arena_action_masks_of)
      .def("observe", &observe_all_arenas, py::arg("observation") = "grid");
  module.def("step_all", &step_all_arenas, py::arg("states"), py::arg("inputs"));
}

}  // namespace souiller::python
