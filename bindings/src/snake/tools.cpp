// Many ticks in one call, and the tools for trying a placement.
#include "snake/script_state.hpp"
#include "souiller/snake/crowded.hpp"
#include "souiller/snake/pilot.hpp"
#include "souiller/snake/plug_in_check.hpp"
#include "souiller/snake/replay.hpp"
#include "support/bind.hpp"
#include "support/long_call.hpp"

namespace souiller::python {

/// A built-in pilot as Python holds it. Its plan is guarded by the GIL.
struct NamedPilot {
  std::string name;
  snake::Pilot choose;
};

template <>
struct Argument<NamedPilot> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "a snake.Pilot";
};

template <>
struct Argument<snake::PlugInReport> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "a snake.PlugInReport";
};

namespace {

using snake::PlugInReport;

LongCall many_ticks_of(const ScriptState& state, bool calls_python = false, py::handle stop = {}) {
  return {calls_python || !built_in_plug_ins(state), polls_per_look(state), stop};
}

ScriptState step_many(const ScriptState& state, const py::object& inputs) {
  const auto all = to_vector(inputs, "inputs", [](py::handle input) { return to_input(input); },
                             {std::size_t{1} << 30, snake::Replay::max_ticks});
  ScriptState next = state;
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
    return to_input(pilot(snake::Position{position}), "the pilot's answer");
  };
}

ScriptState play_game(const ScriptState& state, const py::object& pilot,
                      const py::object& max_ticks, const py::object& pilot_seed,
                      const py::object& stop) {
  const snake::Pilot choose = to_pilot(pilot, state.rules(), pilot_seed);
  const auto limit =
      max_ticks.is_none() ? std::nullopt : std::optional{to_int64(max_ticks, "max_ticks")};
  LongCall call = many_ticks_of(state, !py::isinstance<py::str>(pilot), stop);
  const auto choose_and_poll = [&](const snake::Position& position) {
    call.poll();
    return choose(position);
  };
  return snake::play(state, choose_and_poll, limit);
}

snake::Position crowded_position(const snake::Rules& rules, const py::object& free_count,
                                 const py::object& crowd, const py::object& seed) {
  const int free = to_int(free_count, "free_count");
  const snake::Crowd kind = snake::crowd_named(to_text(crowd, "the crowd"));
  const std::uint64_t number = to_seed(seed);
  const WithoutGil released;
  return snake::crowded(rules, free, kind, number);
}

void bind_plug_in_check(py::module_& module) {
  value_class<PlugInReport>(module, "PlugInReport", "What check_plug_ins found. Print it.")
      .def_readonly(
          "faults", &PlugInReport::faults,
          "A sentence for each broken promise: a cell that was not free, or hidden state.")
      .def_readonly("asked", &PlugInReport::asked, "How often the placement was asked.")
      .def_readonly("answered", &PlugInReport::answered, "How often it gave a cell.")
      .def_readonly("p_value", &PlugInReport::p_value,
                    "Of a two-sided chi-square test of uniformity; 0 with too few answers.")
      .def_property_readonly("sound", &PlugInReport::sound, "Whether there are no faults.")
      .def_property_readonly("uniform", &PlugInReport::uniform,
                             "Whether p_value is at least 0.001.")
      .def("__repr__",
           [](const PlugInReport& report) { return py::str(to_string(report)).attr("rstrip")(); });
  module.def(
      "check_plug_ins",
      [](const py::object& placement, const py::object& rng, const py::object& seed) {
        ScriptGenerator generator = ScriptGenerator::from_arguments(rng, seed);
        return snake::check_plug_ins(std::move(generator),
                                     ScriptPlacement::from_argument(placement));
      },
      py::kw_only(), py::arg("placement") = snake::Uniform::name, py::arg("rng") = Pcg32::name,
      py::arg("seed") = py::none(),
      "Checks a placement and a generator: free cells only, no hidden state, and how uniform.");
}

}  // namespace

void bind_snake_tools(py::module_& module) {
  module.def("step_many", &step_many, py::arg("state"), py::arg("inputs"),
             "The state after all these inputs, with one copy of the board.\n\n"
             "An iterable without a length may give at most ten million.");
  module.def("pilot_names", &snake::pilot_names, "The names of the built-in pilots.");
  module.def("play", &play_game, py::arg("state"), py::arg("pilot") = "survivor",
             py::arg("max_ticks") = py::none(), py::arg("pilot_seed") = 0, py::kw_only(),
             py::arg("stop") = py::none(),
             "Lets a pilot play to the end of the game, and returns the last state.\n\n"
             "pilot is a name or a callable (position) -> input. The state is still playing if the "
             "pilot has played max_ticks or, without that, has stopped making progress.\n"
             "stop is a threading.Event: once it is set, this raises InterruptedError.");
  guarded_class<NamedPilot>(module, "Pilot", "A built-in pilot, to be asked one move at a time.")
      .def(py::init([](const py::object& name, const snake::Rules& rules, const py::object& seed) {
             const std::string text = to_text(name, "the pilot");
             return NamedPilot{text, snake::pilot_named(text, rules, to_seed(seed))};
           }),
           py::arg("name"), py::arg("rules"), py::arg("seed") = 0)
      .def_readonly("name", &NamedPilot::name, "Which pilot this is.")
      .def(
          "__call__",
          [](const NamedPilot& pilot, const snake::Position& position) {
            return pilot.choose(position);
          },
          py::arg("position"), "The pilot's input for this position.")
      .def("__repr__", [](const NamedPilot& pilot) { return "<Pilot " + pilot.name + '>'; });
  module.def("crowded", &crowded_position, py::arg("rules"), py::arg("free_count"),
             py::arg("crowd") = "scattered", py::arg("seed") = 0,
             "A position of the placement benchmark, with exactly free_count free cells.\n\n"
             "The crowd is 'scattered' droppings or one long 'snake'.");
  bind_plug_in_check(module);
}

}  // namespace souiller::python
