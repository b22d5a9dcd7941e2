// What only the snake has of observations, pools and batches.
#include "snake/binding.hpp"

namespace souiller::python {
namespace {

using SnakeStates = States<snake::State>;
using SnakeBatch = ArrayBatch<snake::Task>;

AnyArray observe_snake(const snake::Position& position, snake::Observation kind, int window) {
  const snake::Observer observer{position.rules(), kind, window};
  py::array array =
      new_aligned_array(dtype_of(observer.spec().type), join_axes({}, observer.spec().shape));
  observer.observe(position, span_of<std::byte>(array));
  return {array};
}

AnyArray observe_snakes(const SnakeStates& states, snake::Observation kind, int window) {
  const snake::Observer observer{
      states.sample() == nullptr ? snake::Rules{} : states.sample()->rules(), kind, window};
  return {states.array_by_runs<std::byte, snake::Position>(
      dtype_of(observer.spec().type), observer.spec().shape,
      [&](snake::detail::Positions positions, std::span<std::byte> out) {
        snake::detail::ObserverAccess::observe_all(observer, positions, out);
      })};
}

void bind_snake_columns(Class<SnakeStates>& type) {
  const auto statuses = [](const SnakeStates& self) {
    return as_members<snake::Status>(self.column<std::int64_t>(&snake::Position::status));
  };
  const auto masks = [](const SnakeStates& self) -> py::array_t<bool> {
    return self.array_by_runs<std::array<std::int8_t, 4>, snake::Position>(
        py::dtype::of<bool>(), Shape{4}, snake::detail::write_action_masks);
  };
  type.property("status", statuses, "The number of each one's Status.")
      .property("action_mask", masks,
                "For each, whether each direction hits nothing: (states, 4).");
  bind_column(type, "score", &snake::Position::score, "Each one's points so far.");
  bind_column(type, "meals", &snake::Position::meals, "Each one's meals so far.");
  bind_column(type, "length", &snake::Position::length, "The length of each one's snake.");
  bind_column(type, "tick", &snake::Position::tick, "Each one's ticks played.");
}

/// They are ready for the present games. If they would not fit the memory, none is kept.
SlotPilots& pilots_named(SnakeBatch& batch, const std::string& name) {
  auto kept = batch.data.extract(name);
  SlotPilots pilots = kept ? std::move(kept.mapped()) : SlotPilots{name, batch.size()};
  for (std::size_t slot = 0; slot < batch.size(); ++slot)
    pilots.prepare(slot, batch.slot(slot).state);
  std::uint64_t bytes = pilots.bytes();
  for (const auto& other : batch.data) bytes += other.second.bytes();
  batch.require_room("with its pilots, a batch", bytes);
  return batch.data.emplace(name, std::move(pilots)).first->second;
}

py::array_t<std::int64_t> snake_pilot_actions(SnakeBatch& batch, const SnakePilotName& name) {
  const InUse use = batch.use();
  SlotPilots& pilots = pilots_named(batch, name.value);
  py::array_t<std::int64_t> actions{batch.action_shape()};
  std::int64_t* const chosen = actions.mutable_data();
  batch.for_each_slot([&](std::size_t slot) {
    chosen[slot] = static_cast<int>(pilots.choose(slot, batch.slot(slot).state));
  });
  return actions;
}

/// `origin` is rules, or a tuple of start positions. Returns the slots.
std::vector<std::size_t> set_origin(SnakeBatch& batch, const py::object& origin,
                                    const Slots& slots) {
  const InUse use = batch.use();
  std::vector<std::size_t> chosen = batch.slot_numbers(slots);
  if (py::isinstance<py::tuple>(origin)) {
    batch.set_start_positions(from_python<std::vector<snake::Position>>(origin, "positions"),
                              chosen);
  } else {
    batch.set_rules(from_python<snake::Rules>(origin, "rules"), chosen);
  }
  return chosen;
}

}  // namespace

void bind_snake_arrays(py::module_& module, GameClasses<snake::Task, snake::Position>& game) {
  def(module, "observe", &observe_snake,
      R"(What an environment shows of a position. The `observation` is one of these:

- 'grid': uint8 (height, width), with the number of each cell's `Content`.
- 'window': the same, centred on the head, with an odd side of `window` cells from 3 to 255. Past
  an edge is wall, or the far side if the board wraps.
- 'pixels': uint8 RGB, with as few pixels for a cell as make the picture at least 36 x 36.
- 'planes': float32 from 0 to 1, (7, height, width), which hide nothing. They hold the obstacles,
  the body's order, the head, the food, the time left, the growth owed and the next dropping.
- 'compact': uint8 (height * width + 16), which hides nothing either. It is the grid, where the body
  adds 64 times its way to the head, and the head 64 times its heading. Four little-endian int32
  follow: `time_left`, `growth_owed`, `droppings_owed` and the meals towards the next dropping.)",
      "position"_a, "observation"_a = "planes", "window"_a = 11);
  game.states.method("observe", &observe_snakes,
                     "Each one's observation. The boards must have one size, except for 'window'.",
                     "observation"_a = "planes", "window"_a = 11);
  bind_snake_columns(game.states);
  game.batch
      .method("pilot_actions", &snake_pilot_actions,
              R"(What a built-in pilot would do in each slot. It moves nothing.

Each slot has a pilot of its own. They are refused if they would not fit the memory.)",
              "pilot"_a = "survivor")
      .method("_set_origin", &set_origin, "", "origin"_a, "slots"_a);
}

}  // namespace souiller::python
