/// \file
/// Binds any game that has a task to Python. docs/guides/own-game.md walks through it.
#pragma once

#include "souiller/python/bind_batch.hpp"
#include "souiller/python/bind_states.hpp"
#include "souiller/python/history.hpp"
#include "souiller/version.hpp"

namespace souiller::python {

/// A game's classes, to which you may add more. `Base` is any bound base of its state.
template <class Task, class... Base>
struct GameClasses {
  using State = typename Task::State;

  /// They are named before anything is bound, so that signatures can show them.
  explicit GameClasses(py::module_& module)
      : state(module, "State", Binding<Task>::state_doc),
        states(module, "States", states_doc),
        batch(module, "Batch", (std::string(batch_doc) + Binding<Task>::batch_doc).c_str()) {}

  Class<State, Base...> state;
  Class<States<State>> states;
  Class<ArrayBatch<Task>> batch;
};

/// All that is the same in every game: the state's texts and `==`, `step`, `step_many`, `States`,
/// `step_all` and `Batch`.
template <class Task, class... Base>
void bind_tools(py::module_& module, GameClasses<Task, Base...>& game) {
  using B = Binding<Task>;
  using State = typename Task::State;
  using MoveArgument = typename B::MoveArgument;
  const auto checksum = [](const State& state) { return engine::checksum(state); };
  const auto over = [](const State& state) { return state.over(); };
  const auto text_of = [](const State& state) { return engine::to_text(state); };
  game.state.property("over", over, "Whether the game has ended.")
      .property("checksum", checksum, "64 bits over all of the state, the same on every platform.")
      .method("to_text", text_of, "Readable text with a checksum. It can't hold a plug-in's code.")
      .immutable(checksum);
  bind_from_text_like(module, game.state, "read_state", &B::like, B::like_keywords(),
                      &B::read_state, [](State read) { return read; });

  const auto step = [](const State& state, const MoveArgument& move) {
    return engine::step(state, B::to_move(move, state));
  };
  const auto step_many = [](State state, const Raw<std::vector<MoveArgument>>& given) {
    const auto moves = python::to_moves<Task>(given, state);
    LongCall call = long_call_for(state);
    for (std::size_t place = 0; place < moves.size(); ++place) {
      python::advance_by<Task>(state, moves[place], place);
      call.poll();
    }
    return state;
  };
  def(module, "step", step, B::step_doc, "state"_a, py::arg(B::move_name));
  def(module, "step_many", step_many,
      R"(The state after all these moves. It copies the state just once.

An iterable without a length may give at most ten million.)",
      "state"_a, py::arg(B::moves_name));
  python::bind_states<Task>(module, game.states);
  python::bind_batch<Task>(game.batch);
}

/// The settings of a batch of one, from those of its keywords that are the game's own.
template <class Task>
typename Task::Config config_of(const py::kwargs& keywords) {
  using B = Binding<Task>;
  const auto read = [&](const auto&... fields) -> typename Task::Config {
    using Table = FieldTable<BatchOptions<typename Task::Config>>;
    return Table{{B::default_config()}, fields...}.from_keywords(keywords);
  };
  const auto fields = std::tuple_cat(B::leading_keywords(), B::keywords());
  if (std::tuple_size_v<decltype(fields)> == 0 && !keywords.empty()) {
    throw Error("this game has no keywords, but got " + std::string(py::repr(py::list(keywords))));
  }
  typename Task::Config config = keywords.empty() ? B::default_config() : std::apply(read, fields);
  config.size = 1;
  return config;
}

/// The observation of each of some states.
template <class Task, class State = typename Task::State>
py::array observe_all(const States<State>& states, const py::kwargs& keywords) {
  const typename Task::Config config = python::config_of<Task>(keywords);
  Task task{config};
  task.make_slots();
  const engine::OwnedOutputs<Task> outputs{config};
  const auto array = std::get<0>(task.arrays());
  const Shape agents = engine::detail::HasAgents<Task>
                           ? join_axes({}, std::array{engine::detail::agents_of(task)})
                           : Shape{};
  return states.template array<std::byte>(
      dtype_of(array.spec.type), join_axes(agents, array.spec.shape),
      [&](const State& state, std::span<std::byte> out) {
        task.check_state(state);
        task.on_new_state(state, 0);
        if constexpr (requires { task.observe(state, outputs.now); }) {
          task.observe(state, outputs.now);
        } else {
          task.observe(std::array{&state}, 0, outputs.now);
        }
        std::memcpy(out.data(), (outputs.now.*array.span).data(), out.size());
      });
}

/// Gives the module all of `bind_tools`, and `start`, `observe`, pickles, replays and `watch`.
/// The Python package `souiller` must be installed, of the same release as these headers.
template <class Task>
GameClasses<Task> bind_game(py::module_& module) {
  using B = Binding<Task>;
  using State = typename Task::State;
  const py::object add_tools = from_package("souiller._own_game", "add_tools");
  translate_errors();
  GameClasses<Task> game{module};
  python::bind_tools(module, game);
  python::bind_history<Task>(module);

  const auto text_of = [](const State& state) { return engine::to_text(state); };
  game.state.method("__str__", text_of).pickled(text_of, [](const Text& text) {
    return engine::from_text(text, B::like(), "the pickle");
  });
  if constexpr (engine::GameWithMoves<State>) {
    const auto moves = [](const State& state) {
      const auto all = state.moves();
      return py::list(B::inputs_of(std::vector(all.begin(), all.end()), state));
    };
    game.state.property("moves", moves, "The moves that can be played now.");
  }
  const auto observe = [](const State& state, const py::kwargs& keywords) {
    const States<State> one{1, [&](std::size_t /*place*/) -> const State& { return state; }};
    return AnyArray{python::observe_all<Task>(one, keywords)[py::int_(0)]};
  };
  game.states.method("observe", &observe_all<Task>, "What `observe` gives of each.");
  def(module, "observe", observe, "What an environment with these keywords shows of a state.",
      "state"_a);
  const auto start = [](std::uint64_t seed, const py::kwargs& keywords) {
    return Task{python::config_of<Task>(keywords)}.start(seed);
  };
  def(module, "start", start,
      "A new game: the one that an environment with these keywords begins with for this seed.",
      "seed"_a = 0);
  const auto record = [](const State& first,
                         const Raw<std::vector<typename B::MoveArgument>>& moves) {
    return python::record<Task>(first,
                                python::to_moves<Task>(moves, first, {engine::max_saved_turns}));
  };
  def(module, "record", record, "A replay of these moves, up to the end of the game.", "first"_a,
      "moves"_a);
  add_tools(module, SOUILLER_VERSION_STRING);
  return game;
}

}  // namespace souiller::python
