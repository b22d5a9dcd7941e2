#include "arena/binding.hpp"

namespace souiller::python {
namespace {

using ArenaPilots = Given<
    std::vector<As<py::object,
                   "typing.Literal['random', 'greedy', 'territory'] | collections.abc.Callable[["
                   "souiller.arena.Position, int], typing.SupportsIndex | str | None]">>>;

/// A built-in pilot of the arena, as Python holds it.
struct ArenaPilot {
  std::string name;
  std::uint64_t seed;
  arena::Pilot choose = arena::pilot_named(name, seed);

  friend bool operator==(const ArenaPilot& a, const ArenaPilot& b) {
    return a.name == b.name && a.seed == b.seed;
  }
};

arena::Input input_of(const py::object& answer) {
  return answer.is_none() ? arena::Input::none
                          : from_python<arena::Input>(answer, "the pilot's answer");
}

/// `see(position, snake, input)` gets each choice.
template <class See>
arena::State play_and_watch_arena(const arena::State& state, const ArenaPilots& pilots,
                                  std::optional<std::int64_t> max_turns, std::uint64_t pilot_seed,
                                  py::handle stop, See see) {
  bool needs_gil = calls_python(state);
  const auto to_choice = [&](py::handle given, std::string_view what) -> arena::Pilot {
    if (py::isinstance<py::str>(given)) return arena::pilot_named(utf8_of(given), pilot_seed);
    if (py::isinstance<ArenaPilot>(given)) return from_python<ArenaPilot>(given, what).choose;
    if (PyCallable_Check(given.ptr()) == 0)
      refuse(what, given, "a name or a callable (position, snake)");
    needs_gil = true;
    return [pilot = py::reinterpret_borrow<py::object>(given)](const arena::Position& position,
                                                               int snake) {
      return input_of(pilot(LentPosition{position}.object(), snake));
    };
  };
  const auto choices = to_vector(pilots.object, pilots.what, {arena::max_snakes}, to_choice);
  LongCall call{needs_gil, 16, stop};
  const auto choose_and_poll = [&](const arena::Position& position, int snake) {
    call.poll();
    const arena::Input input = choices[static_cast<std::size_t>(snake)](position, snake);
    see(position, snake, input);
    return input;
  };
  return arena::play(state, std::vector<arena::Pilot>(choices.size(), choose_and_poll), max_turns);
}

arena::State play_arena(const arena::State& state, const ArenaPilots& pilots,
                        std::optional<std::int64_t> max_turns, std::uint64_t pilot_seed,
                        const Stop& stop) {
  return play_and_watch_arena(state, pilots, max_turns, pilot_seed, stop.value,
                              [](const auto&...) {});
}

As<py::object, "tuple[bytes, ...]"> inputs_of_pilots(const arena::State& first,
                                                     const ArenaPilots& pilots,
                                                     std::optional<std::int64_t> max_turns,
                                                     std::uint64_t pilot_seed, const Stop& stop) {
  std::vector<arena::Moves> turns;
  const auto note = [&](const arena::Position& position, int snake, arena::Input input) {
    const auto played = static_cast<std::size_t>(position.turn() - first.turn());
    require_room_for_turn(played);
    turns.resize(played + 1);
    turns.back()[snake] = input;
  };
  play_and_watch_arena(first, pilots, max_turns, pilot_seed, stop.value, note);
  return {Binding<arena::Task>::inputs_of(turns, first)};
}

}  // namespace

void bind_arena_pilots(py::module_& module) {
  using Saved = std::tuple<ArenaPilotName, std::uint64_t>;
  const auto make = [](const ArenaPilotName& name, std::uint64_t seed) {
    return ArenaPilot{name.value, seed};
  };
  const auto ask = [](const ArenaPilot& pilot, const arena::Position& position, int snake) {
    return pilot.choose(position, snake);
  };
  Class<ArenaPilot>{module, "Pilot", R"(A built-in pilot, to call with a position and a snake.

'random' takes any safe move, and 'greedy' the safe move that is nearest to food. 'territory' is
`search` with 400 nodes, or fewer on a board larger than 11 x 11.)"}
      .constructor(make, "", "name"_a, "seed"_a = 0)
      .property("name", &ArenaPilot::name, "Which pilot this is.")
      .method("__call__", ask, "The pilot's input for this snake.", "position"_a, "snake"_a)
      .method(
          "__repr__", [](const ArenaPilot& pilot) { return "<Pilot " + pilot.name + '>'; }, "")
      .immutable(&ArenaPilot::seed)
      .pickled(
          [](const ArenaPilot& pilot) {
            return Saved{{pilot.name}, pilot.seed};
          },
          [=](const Saved& saved) { return std::apply(make, saved); });

  def(module, "_input_of", &input_of, "", "answer"_a);
  def(module, "_inputs_of_pilots", &inputs_of_pilots, "", "first"_a, "pilots"_a, "max_turns"_a,
      "pilot_seed"_a, "stop"_a = py::none());
  def(
      module, "pilot_names", [] { return names_as<ArenaPilotName>(arena::pilot_names()); },
      "The names of the built-in pilots.");
  def(module, "patience", &arena::patience,
      R"(The turns after which `play` gives up, and a batch or an environment truncates.

That is 100 for each cell, and 1,000 more.)",
      "rules"_a);
  def(module, "play", &play_arena,
      R"(Lets the pilots, one for each snake, play to the end, and returns the last state.

A pilot is one of `pilot_names()`, or a callable `(position, snake)` that returns an input. The game
is stopped after `max_turns`, by default `patience(rules)`. `pilot_seed` and `stop` are as for
`snake.play`.)",
      "state"_a, "pilots"_a, "max_turns"_a = py::none(), "pilot_seed"_a = 0, py::kw_only(),
      "stop"_a = py::none());
}

}  // namespace souiller::python
