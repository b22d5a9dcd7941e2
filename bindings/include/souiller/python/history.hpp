// The history beneath a game's `Replay`, which is written in Python.
#pragma once

#include <vector>

#include "souiller/engine/replay.hpp"
#include "souiller/python/binding.hpp"
#include "souiller/python/texts.hpp"

namespace souiller::python {

template <HoldsPython State>
struct PythonObjects<engine::History<State>> {
  static void each(const engine::History<State>& history, const SeeObject& see) {
    engine::detail::HistoryAccess::for_each_game(
        history, [&](const State& state) { PythonObjects<State>::each(state, see); });
  }
};

template <class Task>
void bind_history(py::module_& module) {
  using B = Binding<Task>;
  using State = typename Task::State;
  using History = engine::History<State>;
  const auto record = [](const State& first,
                         const Given<std::vector<typename B::MoveArgument>>& given) {
    const auto moves = python::to_moves<Task>(given, first, {engine::max_saved_turns});
    History history{first};
    auto next = moves.begin();
    LongCall call = many_moves_of(first);
    history.play_while([&](const State& state) {
      call.poll();
      return next != moves.end() && !state.over() ? std::optional{*next++} : std::nullopt;
    });
    return history;
  };
  const auto inputs = [](const History& self) {
    return B::inputs_of(std::span{self.moves()}.first(self.turns_played()), self.first());
  };
  Class<History> type{module, "_History", ""};
  type.constructor(record, "", "first"_a, py::arg(B::moves_name))
      .property("turns_played", &History::turns_played, "")
      .method("state_after", &History::state_after, "", "turns"_a)
      .method("inputs", inputs, "")
      .method(
          "to_text", [](const History& self) { return engine::replay_text(self); }, "")
      .method(
          "verify",
          [](const History& self, const State& start) { return engine::verify(self, start); }, "",
          "start"_a)
      .immutable([](const History& self) { return engine::checksum(self.state()); });
  bind_from_text_like(module, type, nullptr, &B::like, B::like_keywords(),
                      &engine::detail::read_replay<State>);
}

}  // namespace souiller::python
