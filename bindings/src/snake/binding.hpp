// The snake's values as arguments, and the parts of its module.
#pragma once

#include <map>

#include "snake/arguments.hpp"
#include "snake/slot_pilots.hpp"
#include "souiller/snake/batch/batch.hpp"
#include "souiller/snake/formats/replay.hpp"
#include "souiller/snake/formats/save.hpp"
#include "souiller/snake/rules/start.hpp"
#include "support/snake_game.hpp"

namespace souiller::python {

template <>
struct Argument<snake::Placement>
    : PlacementArgument<
          snake::Placement, snake::Position,
          "typing.Literal['uniform', 'rejection', 'scan', 'deferred', 'fair', 'manual']"> {};

template <>
struct Argument<snake::Observation>
    : NamedArgument<snake::Observation::compact,
                    "typing.Literal['planes', 'grid', 'window', 'pixels', 'compact']"> {};

using SnakePilotName =
    Typed<std::string, "typing.Literal['random', 'greedy', 'cycle', 'shortcut', 'survivor']">;
using Cells = Raw<std::vector<Cell>>;

/// Cells of a board of this size. They may repeat.
inline std::vector<Cell> cells_on(const snake::Rules& rules, const Cells& cells) {
  const auto [most, plenty] = most_items<Cell>;
  const std::int64_t twice = 2 * std::int64_t{rules.width} * rules.height;
  return items_of(cells, {most, std::clamp(static_cast<std::size_t>(twice), plenty, most)});
}

template <>
struct Binding<snake::Task> : SnakeGameBinding<snake::Task> {
  using BatchBase = snake::Batch;
  using BatchData = std::map<std::string, SlotPilots>;
  using Replay = Typed<py::object, "souiller.snake.Replay">;

  static constexpr const char* move_name = "input";
  static constexpr const char* batch_doc = R"(
Actions 0 to 3 are up, right, down and left. The rewards are 'meal', which is 1, and 'death', 'win'
and 'tick', which are 0. By default, `patience(rules)` ticks without a meal truncate an episode.
Beside the observation come 'score', 'status' and 'action_mask'. That marks the moves that hit
nothing, or all four if there is none or the game is over.)";
  static constexpr const char* step_doc =
      "The state one tick later. The input is an `Input`, its number or its name.";
  using MoveArgument = snake::Input;
  static snake::Input to_move(snake::Input input, const State& /*state*/) { return input; }
  static py::object inputs_of(std::span<const snake::Input> inputs, const State& /*first*/) {
    return bytes_of(inputs);
  }
  static auto& shared_rules(State& state) { return snake::detail::Access::game(state).rules; }
};

void bind_snake_rules(py::module_& module);
void bind_snake_position(py::module_& module);
void bind_snake_pilots(py::module_& module);
void bind_snake_placement_tools(py::module_& module);
void bind_snake_arrays(py::module_& module, GameClasses<snake::Task, snake::Position>& game);

}  // namespace souiller::python
