// What only the arena has of observations, pools and batches.
#include "arena/binding.hpp"

namespace souiller::python {
namespace {

using ArenaStates = States<arena::State>;

/// A position that was read from a request may have fewer snakes than its rules.
arena::Observer observer_of(const arena::Position& position, arena::Observation kind, int window) {
  const arena::Rules& rules = position.rules();
  const int snakes = std::max(position.snake_count(), 1);  // With none, an array has no rows.
  return {{.width = rules.width, .height = rules.height, .snakes = snakes}, kind, window};
}

AnyArray observe_arena(const arena::Position& position, arena::Observation kind, int window) {
  const arena::Observer observer = observer_of(position, kind, window);
  py::array array = new_aligned_array(dtype_of(observer.spec().type),
                                      join_axes({position.snake_count()}, observer.spec().shape));
  if (array.size() > 0) observer.observe(position, span_of<std::byte>(array));
  return {array};
}

/// An array needs the same number of snakes in all its states.
Shape snakes_in_each(const ArenaStates& states) {
  return states.sample() == nullptr ? Shape{0} : move_shape_of<arena::Task>(states);
}

AnyArray observe_arenas(const ArenaStates& states, arena::Observation kind, int window) {
  const arena::Observer observer = states.sample() == nullptr
                                       ? arena::Observer{{}, kind, window}
                                       : observer_of(*states.sample(), kind, window);
  return {states.array<std::byte>(dtype_of(observer.spec().type),
                                  join_axes(snakes_in_each(states), observer.spec().shape),
                                  [&](const arena::State& state, std::span<std::byte> out) {
                                    if (!out.empty()) observer.observe(state, out);
                                  })};
}

py::array_t<bool> arena_action_masks_of(const ArenaStates& states) {
  const auto fill = [](const arena::Position& position, std::span<bool> masks) {
    for (std::size_t at = 0; at < masks.size(); at += 4) {
      const unsigned safe = position.safe_inputs(static_cast<int>(at / 4));
      for (std::size_t way = 0; way < 4; ++way) masks[at + way] = (safe >> way & 1U) != 0;
    }
  };
  return states.array<bool>(py::dtype::of<bool>(), join_axes(snakes_in_each(states), Shape{4}),
                            fill);
}

template <auto Member>
py::array_t<std::int64_t> of_each_snake(const ArenaStates& states) {
  const auto fill = [](const arena::Position& state, std::span<std::int64_t> values) {
    for (int snake = 0; std::int64_t & value : values)
      value = static_cast<std::int64_t>(state.snake(snake++).*Member);
  };
  return states.array<std::int64_t>(py::dtype::of<std::int64_t>(), snakes_in_each(states), fill);
}

void bind_arena_columns(Class<ArenaStates>& type) {
  const auto statuses = [](const ArenaStates& self) {
    return as_members<arena::Status>(of_each_snake<&arena::Snake::status>(self));
  };
  const auto winner = [](const arena::Position& state) { return state.winner().value_or(-1); };
  bind_column(type, "turn", &arena::Position::turn, "Each game's turns played.");
  bind_column(type, "winner", winner, "Each game's winner, or -1.");
  type.property("status", statuses, "The number of each snake's Status: (states, snakes).")
      .property("score", &of_each_snake<&arena::Snake::points>, "Each snake's points.")
      .property("health", &of_each_snake<&arena::Snake::health>, "Each snake's health.")
      .property("length", &of_each_snake<&arena::Snake::length>, "Each snake's length.")
      .property("action_mask", &arena_action_masks_of,
                "Whether each snake's inputs are safe: (states, snakes, 4).");
}

py::array_t<std::int64_t> arena_pilot_actions(ArrayBatch<arena::Task>& batch,
                                              const ArenaPilotName& name) {
  const InUse use = batch.use();
  py::array_t<std::int64_t> actions{batch.action_shape()};
  std::int64_t* const chosen = actions.mutable_data();
  const int snakes = batch.config().rules.snakes;
  batch.for_each_slot([&](std::size_t slot) {
    const arena::Pilot pilot = arena::pilot_named(name.value, slot);
    std::int64_t* const row = chosen + slot * static_cast<std::size_t>(snakes);
    for (int snake = 0; snake < snakes; ++snake)
      row[snake] = static_cast<int>(pilot(batch.slot(slot).state, snake));
  });
  return actions;
}

}  // namespace

void bind_arena_arrays(py::module_& module, GameClasses<arena::Task, arena::Position>& game) {
  def(module, "observe", &observe_arena,
      R"(The board from each snake's side: (snakes, ...). The `observation` is one of these:

- 'grid': uint8 (height, width), with each cell's `Content`, where BODY and HEAD are the snake's
  own. 7 is a rival's body, 8 a shorter rival's head, and 9 that of another. A hazard adds 16, and
  food 32 times its kind.
- 'window': the same, centred on the head, with an odd side of `window` cells from 3 to 255. Past
  an edge is wall, or the far side if the board wraps. It is all 0 for an eliminated snake.
- 'planes': float32 from 0 to 1, which hide nothing. Five hold the obstacles, the food, its stacks,
  the hazards and the turn. Then each snake has five, its own first: the body's order, the head, the
  health, the length and the next dropping.)",
      "position"_a, "observation"_a = "grid", "window"_a = 11);
  game.states.method("observe", &observe_arenas,
                     "What `observe` gives of each: (states, snakes, ...).",
                     "observation"_a = "grid", "window"_a = 11);
  bind_arena_columns(game.states);
  game.batch.method("pilot_actions", &arena_pilot_actions,
                    "The moves of a built-in pilot, for every snake of every slot.", "pilot"_a);
}

}  // namespace souiller::python
