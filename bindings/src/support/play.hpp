// `play` and `record`, for either snake game.
#pragma once

#include "souiller/python/history.hpp"

namespace souiller::python {

/// The move of this turn in a game that is being recorded, for a pilot to fill in.
template <class Move>
Move& move_to_record(std::vector<Move>& moves, std::int64_t turn) {
  if (std::cmp_greater_equal(turn, engine::max_saved_turns)) {
    throw Error("the game has more than " + std::to_string(engine::max_saved_turns) +
                " moves, which is the most that a replay holds");
  }
  moves.resize(static_cast<std::size_t>(turn) + 1);
  return moves.back();
}

/// The game's `play` also fills any `moves`. `pilots` and `limit` are its second and third
/// keywords.
template <class Task, class Pilots, class State = typename Task::State>
void bind_play(py::module_& module,
               State (*play)(const State&, const Pilots&, std::optional<std::int64_t> limit,
                             std::uint64_t seed, const Stop&,
                             std::vector<typename State::Move>* moves),
               const char* doc, const auto& pilots, const char* limit) {
  using Limit = std::optional<std::int64_t>;
  using Inputs = Raw<std::vector<typename Binding<Task>::MoveArgument>>;
  const auto last_state = [play](const State& state, const Pilots& players, Limit most,
                                 std::uint64_t seed, const Stop& stop) {
    return play(state, players, most, seed, stop, nullptr);
  };
  const std::string either =
      "give either inputs, or " + std::string(pilots.name) + "= with any " + limit;
  const auto record = [play, either](const State& first, const std::optional<Inputs>& inputs,
                                     const std::optional<Pilots>& players, Limit most,
                                     std::uint64_t seed, const Stop& stop) {
    if (inputs ? players || most : !players) throw Error(either);
    std::vector<typename State::Move> moves;
    if (inputs) moves = python::to_moves<Task>(*inputs, first, {engine::max_saved_turns});
    if (players) play(first, *players, most, seed, stop, &moves);
    return python::record<Task>(first, moves);
  };
  def(module, "play", last_state, doc, "state"_a, pilots, py::arg(limit) = py::none(),
      "pilot_seed"_a = 0, py::kw_only(), "stop"_a = py::none());
  def(module, "record", record,
      "A replay up to the end of the game: of these inputs, or of pilots as for `play`.", "first"_a,
      "inputs"_a = py::none(), py::kw_only(), py::arg(pilots.name) = py::none(),
      py::arg(limit) = py::none(), "pilot_seed"_a = 0, "stop"_a = py::none());
}

}  // namespace souiller::python
