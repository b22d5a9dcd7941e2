#include "snake/binding.hpp"
#include "support/play.hpp"

namespace souiller::python {
namespace {

using SnakePilot =
    Typed<py::object,
          "typing.Literal['random', 'greedy', 'cycle', 'shortcut', 'survivor'] | "
          "collections.abc.Callable[[souiller.snake.Position], typing.SupportsIndex | str]">;

/// A built-in pilot as Python holds it. Its plan is guarded by the GIL.
struct NamedPilot {
  std::string name;
  snake::Rules rules;
  std::uint64_t seed;
  snake::Pilot choose = snake::pilot_named(name, rules, seed);
};

snake::Pilot to_pilot(py::handle pilot, const snake::Rules& rules, std::uint64_t seed) {
  if (py::isinstance<py::str>(pilot)) return snake::pilot_named(utf8_of(pilot), rules, seed);
  if (PyCallable_Check(pilot.ptr()) == 0) refuse("pilot", pilot, "a name or a callable (position)");
  return [pilot](const snake::Position& position) {
    return from_python<snake::Input>(pilot(LentPosition{position}.object()), "the pilot's answer");
  };
}

snake::State play_snake(const snake::State& state, const SnakePilot& pilot,
                        std::optional<std::int64_t> max_ticks, std::uint64_t pilot_seed,
                        const Stop& stop, std::vector<snake::Input>* inputs) {
  const snake::Pilot choose = to_pilot(pilot.value, state.rules(), pilot_seed);
  LongCall call = long_call_for(state, !py::isinstance<py::str>(pilot.value), stop);
  const auto choose_and_poll = [&](const snake::Position& position) {
    call.poll();
    const snake::Input input = choose(position);
    if (inputs != nullptr) move_to_record(*inputs, std::ssize(*inputs)) = input;
    return input;
  };
  return snake::play(state, choose_and_poll, max_ticks);
}

NamedPilot named_pilot(const SnakePilotName& name, const snake::Rules& rules, std::uint64_t seed) {
  return {name.value, rules, seed};
}

}  // namespace

void bind_snake_pilots(py::module_& module) {
  def_names<SnakePilotName>(module, "pilot_names", snake::pilot_names(),
                            "The names of the built-in pilots.");
  def(module, "patience", &snake::patience,
      R"(The ticks without a meal after which `play` gives up, and an environment truncates.

That is ten for each cell, and 1,000 more.)",
      "rules"_a);
  bind_play<snake::Task>(module, &play_snake,
                         R"(Lets a pilot play to the end of the game, and returns the last state.

`pilot` is one of `pilot_names()`, which draws from `pilot_seed`, or a callable from a position to
an input. The game is stopped, and so still playing, after `max_ticks`, or without that after
`patience(rules)` ticks with no meal. Once the event `stop` is set, this raises `InterruptedError`.
It answers Ctrl-C, and releases the GIL unless it calls Python.)",
                         "pilot"_a = "survivor", "max_ticks");

  const auto ask = [](const NamedPilot& pilot, const snake::Position& position) {
    return pilot.choose(position);
  };
  Class<NamedPilot>{module, "Pilot",
                    "A built-in pilot, to be asked one move at a time.\n\n"
                    "A copy or a pickle of it begins afresh, with the same name, rules and seed."}
      .constructor(&named_pilot, "", "name"_a, "rules"_a, "seed"_a = 0)
      .property("name", &NamedPilot::name, "Which pilot this is.")
      .property("rules", &NamedPilot::rules, "Those that it plays under.")
      .property("seed", &NamedPilot::seed, "Of its random choices.")
      .method("__call__", ask, "The pilot's input for this position.", "position"_a)
      .repr("<Pilot {0.name}>")
      .pickled_as(&named_pilot, "name", "rules", "seed");
}

}  // namespace souiller::python
