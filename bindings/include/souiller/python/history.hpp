// The history beneath a game's `Replay`.
#pragma once

#include <vector>

#include "souiller/engine/replay.hpp"
#include "support/snake_game.hpp"

namespace souiller::python {

template <class State>
struct Argument<engine::History<State>> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "a history";
};

inline constexpr auto for_each_history_object = [](const auto& history, const auto& see) {
  engine::detail::HistoryAccess::for_each_game(
      history, [&](const auto& state) { for_each_plug_in(state, see); });
};

inline void require_room_for_turn(std::size_t turns_so_far) {
  if (turns_so_far < engine::max_saved_turns) return;
  throw Error("the game has more than " + std::to_string(engine::max_saved_turns) +
              " moves, which is the most that a replay holds");
}

/// `to_move(input, first)` converts one turn's input, and `inputs_of(moves, first)` many back.
template <class State, class ToMove, class InputsOf>
void bind_history(py::module_& module, ToMove to_move, InputsOf inputs_of) {
  using History = engine::History<State>;
  const auto record = [=](const State& first, const py::object& inputs) {
    const auto convert = [&](py::handle input) { return to_move(input, first); };
    const auto moves = to_vector(inputs, "inputs", convert, {engine::max_saved_turns});
    History history{first};
    auto next = moves.begin();
    LongCall call{calls_python(first), polls_per_clock_read(first)};
    history.play_while([&](const State& state) {
      call.poll();
      return next != moves.end() && !state.over() ? std::optional{*next++} : std::nullopt;
    });
    return history;
  };
  auto type =
      value_class<History>(module, "_History", collectable<History, for_each_history_object>());
  type.def(py::init(record))
      .def_property_readonly("turns_played", &History::turns_played)
      .def("state_after", &History::state_after)
      .def("inputs",
           [=](const History& self) {
             return inputs_of(std::span{self.moves()}.first(self.turns_played()), self.first());
           })
      .def("to_text", [](const History& self) { return engine::replay_text(self); })
      .def("verify",
           [](const History& self, const State& start) { return engine::verify(self, start); });
  read_with_plug_ins<State>(type, &engine::detail::read_replay<State>);
  compare_by_value(type, [](const History& self) { return self.state().checksum(); });
}

}  // namespace souiller::python
