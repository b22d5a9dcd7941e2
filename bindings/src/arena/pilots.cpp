#include "arena/binding.hpp"
#include "support/play.hpp"

namespace souiller::python {
namespace {

using ArenaPilots = Raw<
    std::vector<Typed<py::object,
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

arena::State play_arena(const arena::State& state, const ArenaPilots& pilots,
                        std::optional<std::int64_t> max_turns, std::uint64_t pilot_seed,
                        const Stop& stop, std::vector<arena::Moves>* turns) {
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
    if (turns != nullptr) move_to_record(*turns, position.turn() - state.turn())[snake] = input;
    return input;
  };
  return arena::play(state, std::vector<arena::Pilot>(choices.size(), choose_and_poll), max_turns);
}

ArenaPilot arena_pilot(const ArenaPilotName& name, std::uint64_t seed) {
  return {name.value, seed};
}

}  // namespace

void bind_arena_pilots(py::module_& module) {
  const auto ask = [](const ArenaPilot& pilot, const arena::Position& position, int snake) {
    return pilot.choose(position, snake);
  };
  Class<ArenaPilot>{module, "Pilot", R"(A built-in pilot, to call with a position and a snake.

'random' takes any safe move, and 'greedy' the safe move that is nearest to food. 'territory' is
`search` with 400 nodes, or fewer on a board larger than 11 x 11.)"}
      .constructor(&arena_pilot, "", "name"_a, "seed"_a = 0)
      .property("name", &ArenaPilot::name, "Which pilot this is.")
      .property("seed", &ArenaPilot::seed, "Of its random choices.")
      .method("__call__", ask, "The pilot's input for this snake.", "position"_a, "snake"_a)
      .repr("<Pilot {0.name}>")
      .immutable(&ArenaPilot::seed)
      .pickled_as(&arena_pilot, "name", "seed");

  def(module, "_input_of", &input_of, "");
  def_names<ArenaPilotName>(module, "pilot_names", arena::pilot_names(),
                            "The names of the built-in pilots.");
  def(module, "patience", &arena::patience,
      R"(The turns after which `play` gives up, and a batch or an environment truncates.

That is 100 for each cell, and 1,000 more.)",
      "rules"_a);
  bind_play<arena::Task>(
      module, &play_arena,
      R"(Lets the pilots, one for each snake, play to the end, and returns the last state.

A pilot is one of `pilot_names()`, or a callable `(position, snake)` that returns an input. The game
is stopped after `max_turns`, by default `patience(rules)`. `pilot_seed` and `stop` are as for
`snake.play`.)",
      "pilots"_a, "max_turns");
}

}  // namespace souiller::python
