// Many ticks in one call, the pilots, and histories.
#include "snake/state.hpp"
#include "souiller/python/history.hpp"
#include "souiller/python/long_call.hpp"
#include "souiller/snake/formats/replay.hpp"
#include "souiller/snake/pilots/pilot.hpp"
#include "support/bind.hpp"

namespace souiller::python {

/// A built-in pilot as Python holds it. Its plan is guarded by the GIL.
struct NamedPilot {
  std::string name;
  snake::Rules rules;
  std::uint64_t seed;
  snake::Pilot choose;
};

template <>
struct Argument<NamedPilot> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "a snake.Pilot";
};

namespace {

LongCall many_ticks_of(const snake::State& state, bool python_pilot = false, py::handle stop = {}) {
  return {python_pilot || calls_python(state), polls_per_clock_read(state), stop};
}

snake::State step_many(const snake::State& state, const py::object& inputs) {
  const auto all = to_vector(inputs, "inputs", [](py::handle input) { return to_input(input); },
                             {std::size_t{1} << 30, engine::max_saved_turns});
  snake::State next = state;
  LongCall call = many_ticks_of(state);
  for (const snake::Input input : all) {
    snake::advance(next, input);
    call.poll();
  }
  return next;
}

snake::Pilot to_pilot(const py::object& pilot, const snake::Rules& rules, const py::object& seed) {
  if (py::isinstance<py::str>(pilot)) {
    return snake::pilot_named(to_text(pilot, "the pilot"), rules, to_seed(seed));
  }
  if (PyCallable_Check(pilot.ptr()) == 0)
    refuse("the pilot", pilot, "a name or a callable (position)");
  return [pilot](const snake::Position& position) {
    return to_input(pilot(LentPosition{position}.object()), "the pilot's answer");
  };
}

/// `see` gets each input.
template <class See>
snake::State play_and_watch(const snake::State& state, const py::object& pilot,
                            const py::object& max_ticks, const py::object& pilot_seed,
                            py::handle stop, See see) {
  const snake::Pilot choose = to_pilot(pilot, state.rules(), pilot_seed);
  const auto limit =
      max_ticks.is_none() ? std::nullopt : std::optional{to_int64(max_ticks, "max_ticks")};
  LongCall call = many_ticks_of(state, !py::isinstance<py::str>(pilot), stop);
  const auto choose_and_poll = [&](const snake::Position& position) {
    call.poll();
    const snake::Input input = choose(position);
    see(input);
    return input;
  };
  return snake::play(state, choose_and_poll, limit);
}

snake::State play_game(const snake::State& state, const py::object& pilot,
                       const py::object& max_ticks, const py::object& pilot_seed,
                       const py::object& stop) {
  return play_and_watch(state, pilot, max_ticks, pilot_seed, stop, [](snake::Input /*input*/) {});
}

NamedPilot make_pilot(const py::object& name, const snake::Rules& rules, const py::object& seed) {
  const std::string text = to_text(name, "the pilot");
  return {text, rules, to_seed(seed), snake::pilot_named(text, rules, to_seed(seed))};
}

/// What the pilot does in `play`, which has the same arguments.
py::bytes inputs_of_pilot(const snake::State& state, const py::object& pilot,
                          const py::object& max_ticks, const py::object& pilot_seed) {
  std::vector<snake::Input> inputs;
  play_and_watch(state, pilot, max_ticks, pilot_seed, {}, [&](snake::Input input) {
    require_room_for_turn(inputs.size());
    inputs.push_back(input);
  });
  return bytes_of(inputs);
}

}  // namespace

void bind_snake_tools(py::module_& module) {
  bind_history<snake::State>(
      module, [](py::handle input, const auto& /*first*/) { return to_input(input); },
      [](auto inputs, const auto& /*first*/) { return bytes_of(inputs); });
  module.def("_inputs_of_pilot", &inputs_of_pilot);
  module.def("step_many", &step_many, py::arg("state"), py::arg("inputs"));
  module.def("pilot_names", &snake::pilot_names);
  module.def("play", &play_game, py::arg("state"), py::arg("pilot") = "survivor",
             py::arg("max_ticks") = py::none(), py::arg("pilot_seed") = 0, py::kw_only(),
             py::arg("stop") = py::none());
  auto type = guarded_class<NamedPilot>(module, "Pilot");
  pickle_as(
      type,
      [](const NamedPilot& pilot) -> py::tuple {
        return py::make_tuple(pilot.name, snake::Rules{pilot.rules}, pilot.seed);
      },
      [](const py::tuple& saved) {
        return make_pilot(saved[0], saved[1].cast<snake::Rules>(), saved[2]);
      });
  type.def(py::init(&make_pilot), py::arg("name"), py::arg("rules"), py::arg("seed") = 0)
      .def_readonly("name", &NamedPilot::name)
      .def(
          "__call__",
          [](const NamedPilot& pilot, const snake::Position& position) {
            return pilot.choose(position);
          },
          py::arg("position"))
      .def("__repr__", [](const NamedPilot& pilot) { return "<Pilot " + pilot.name + '>'; });
}

}  // namespace souiller::python
