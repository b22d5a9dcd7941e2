#include "snake/binding.hpp"

namespace souiller::python {
namespace {

using SnakePilot =
    As<py::object,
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

/// `see` gets each input.
template <class See>
snake::State play_and_watch(const snake::State& state, const SnakePilot& pilot,
                            std::optional<std::int64_t> max_ticks, std::uint64_t pilot_seed,
                            py::handle stop, See see) {
  const snake::Pilot choose = to_pilot(pilot.value, state.rules(), pilot_seed);
  LongCall call = many_moves_of(state, !py::isinstance<py::str>(pilot.value), stop);
  const auto choose_and_poll = [&](const snake::Position& position) {
    call.poll();
    const snake::Input input = choose(position);
    see(input);
    return input;
  };
  return snake::play(state, choose_and_poll, max_ticks);
}

snake::State play_snake(const snake::State& state, const SnakePilot& pilot,
                        std::optional<std::int64_t> max_ticks, std::uint64_t pilot_seed,
                        const Stop& stop) {
  return play_and_watch(state, pilot, max_ticks, pilot_seed, stop.value,
                        [](snake::Input /*input*/) {});
}

/// What the pilot does in `play`, which has the same arguments.
py::bytes inputs_of_pilot(const snake::State& first, const SnakePilot& pilot,
                          std::optional<std::int64_t> max_ticks, std::uint64_t pilot_seed) {
  std::vector<snake::Input> inputs;
  play_and_watch(first, pilot, max_ticks, pilot_seed, {}, [&](snake::Input input) {
    require_room_for_turn(inputs.size());
    inputs.push_back(input);
  });
  return bytes_of(inputs);
}

}  // namespace

void bind_snake_pilots(py::module_& module) {
  def(module, "_inputs_of_pilot", &inputs_of_pilot, "", "first"_a, "pilot"_a, "max_ticks"_a,
      "pilot_seed"_a);
  def(
      module, "pilot_names", [] { return names_as<SnakePilotName>(snake::pilot_names()); },
      "The names of the built-in pilots.");
  def(module, "patience", &snake::patience,
      R"(The ticks without a meal after which `play` gives up, and an environment truncates.

That is ten for each cell, and 1,000 more.)",
      "rules"_a);
  def(module, "play", &play_snake,
      R"(Lets a pilot play to the end of the game, and returns the last state.

`pilot` is one of `pilot_names()`, which draws from `pilot_seed`, or a callable from a position to
an input. The game is stopped, and so still playing, after `max_ticks`, or without that after
`patience(rules)` ticks with no meal. Once the event `stop` is set, this raises `InterruptedError`.
It answers Ctrl-C, and releases the GIL unless it calls Python.)",
      "state"_a, "pilot"_a = "survivor", "max_ticks"_a = py::none(), "pilot_seed"_a = 0,
      py::kw_only(), "stop"_a = py::none());

  using Saved = std::tuple<SnakePilotName, snake::Rules, std::uint64_t>;
  const auto make = [](const SnakePilotName& name, const snake::Rules& rules, std::uint64_t seed) {
    return NamedPilot{name.value, rules, seed};
  };
  Class<NamedPilot>{module, "Pilot",
                    "A built-in pilot, to be asked one move at a time.\n\n"
                    "A copy or a pickle of it begins afresh, with the same name, rules and seed."}
      .constructor(make, "", "name"_a, "rules"_a, "seed"_a = 0)
      .property("name", &NamedPilot::name, "Which pilot this is.")
      .method(
          "__call__",
          [](const NamedPilot& pilot, const snake::Position& position) {
            return pilot.choose(position);
          },
          "The pilot's input for this position.", "position"_a)
      .method(
          "__repr__", [](const NamedPilot& pilot) { return "<Pilot " + pilot.name + '>'; }, "")
      .pickled(
          [](const NamedPilot& pilot) {
            return Saved{{pilot.name}, pilot.rules, pilot.seed};
          },
          [=](const Saved& saved) { return std::apply(make, saved); });
}

}  // namespace souiller::python
