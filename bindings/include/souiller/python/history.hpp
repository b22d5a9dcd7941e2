// The history beneath a game's `Replay`, which is written in Python.
#pragma once

#include <vector>

#include "souiller/engine/replay.hpp"
#include "souiller/python/binding.hpp"
#include "souiller/python/texts.hpp"

namespace souiller::python {

template <HoldsPython State>
struct PythonObjects<engine::History<State>> {
  static void each(const engine::History<State>& history, const ObjectVisitor& visit) {
    engine::detail::HistoryAccess::for_each_game(
        history, [&](const State& state) { PythonObjects<State>::each(state, visit); });
  }
};

/// Python's Replay of these moves, up to the end of the game.
template <class Task, class State = typename Task::State>
typename Binding<Task>::Replay record(const State& first,
                                      const std::vector<typename State::Move>& moves) {
  engine::History history{first};
  {
    auto next = moves.begin();
    LongCall call = long_call_for(first);
    history.play_while([&](const State& state) {
      call.poll();
      return next != moves.end() && !state.over() ? std::optional{*next++} : std::nullopt;
    });
  }
  return {Binding<Task>::replay_of(std::move(history))};
}

/// Adds `_History`, whose `from_text` gives a Replay, and `read_replay`.
template <class Task>
void bind_history(py::module_& module) {
  using B = Binding<Task>;
  using State = typename Task::State;
  using History = engine::History<State>;
  const auto inputs = [](const History& self) {
    return B::inputs_of(std::span{self.moves()}.first(self.turns_played()), self.first());
  };
  Class<History> type{module, "_History", ""};
  type.property("turns_played", &History::turns_played, "")
      .method("state_after", &History::state_after, "", "turns"_a)
      .method("inputs", inputs)
      .method("to_text", [](const History& self) { return engine::replay_text(self); })
      .comparable();
  bind_from_text_like(module, type, "read_replay", &B::like, B::like_keywords(),
                      &engine::detail::read_replay<State>, [](History read) {
                        return typename B::Replay{B::replay_of(std::move(read))};
                      });
}

}  // namespace souiller::python
