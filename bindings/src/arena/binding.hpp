// The arena's values as arguments, and the parts of its module.
#pragma once

#include "snake/arguments.hpp"
#include "souiller/arena/batch/batch.hpp"
#include "souiller/arena/formats/save.hpp"
#include "souiller/arena/rules/start.hpp"
#include "support/snake_game.hpp"

namespace souiller::python {

template <>
struct Argument<arena::Placement>
    : PlacementArgument<arena::Placement, arena::Position, "typing.Literal['uniform', 'manual']"> {
};

template <>
struct Argument<arena::Observation>
    : NamedArgument<arena::Observation::window, "typing.Literal['grid', 'planes', 'window']"> {};

using ArenaPilotName = Typed<std::string, "typing.Literal['random', 'greedy', 'territory']">;

/// An int that is true even as 0, or None: so a test of truth asks whether there is one.
inline Typed<py::object, "int | None"> index_or_none(std::optional<int> index) {
  PYBIND11_CONSTINIT static py::gil_safe_call_once_and_store<py::object> type;
  type.call_once_and_store_result([] { return from_package("souiller._enums", "Index"); });
  return {index ? type.get_stored()(*index) : py::none()};
}

/// One for each snake of the position.
inline std::vector<arena::Input> inputs_of(arena::Moves moves, const arena::Position& position) {
  return {&moves[0], &moves[0] + position.snake_count()};
}

template <>
struct Binding<arena::Task> : SnakeGameBinding<arena::Task> {
  using Replay = Typed<py::object, "souiller.arena.Replay">;
  static constexpr bool takes_extra_actions = true;

  static constexpr const char* move_name = "inputs";
  static constexpr const char* batch_doc = R"(
Actions, rewards and arrays have an axis for the snakes, but terminated and truncated don't. Actions
0 to 3 are up, right, down and left, and 4 is straight on. A dead snake's is ignored. The rewards
are 'win', which is 1, 'death', which is -1 even in a draw, and 'meal' for each point of food and
'turn', which are 0. By default, an episode is truncated after `patience(rules)` turns. Beside the
observation come 'health', 'length', 'status' and 'action_mask', which marks the safe inputs, or all
if none is.)";
  static constexpr const char* step_doc = R"(The state one turn later.

There is an input for each snake, dead or alive: an `Input`, its number or its name, or None for
straight on.)";
  using MoveArgument = Typed<py::object,
                             "collections.abc.Sequence[typing.SupportsIndex | str | None] | "
                             "numpy.typing.NDArray[typing.Any]">;
  static arena::Moves to_move(const MoveArgument& inputs, const arena::Position& position);

  static py::ssize_t agents_in(const State& state) { return state.snake_count(); }
  static Shape move_shape(const State& state) { return {agents_in(state)}; }
  static arena::Moves move_of(std::span<const int> numbers) {
    arena::Moves moves;
    for (std::size_t snake = 0; snake < numbers.size(); ++snake)
      moves[snake] = static_cast<arena::Input>(numbers[snake]);
    return moves;
  }

  /// For each turn, a byte for each snake.
  static py::object inputs_of(std::span<const arena::Moves> turns, const State& first);
  static auto& shared_rules(State& state) { return arena::detail::Access::game(state).map; }
};

void bind_arena_rules(py::module_& module);
void bind_arena_position(py::module_& module);
void bind_arena_battlesnake(py::module_& module);
void bind_arena_pilots(py::module_& module);
void bind_arena_search(py::module_& module);
void bind_arena_arrays(py::module_& module, GameClasses<arena::Task, arena::Position>& game);

}  // namespace souiller::python
