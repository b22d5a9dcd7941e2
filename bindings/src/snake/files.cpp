// Levels and replays. Reading a file from disk is left to Python.
#include "snake/script_state.hpp"
#include "snake/tools.hpp"
#include "souiller/snake/level.hpp"
#include "souiller/snake/replay.hpp"
#include "support/bind.hpp"
#include "support/long_call.hpp"

namespace souiller::python {

using Replay = snake::BasicReplay<ScriptState>;

template <>
struct Argument<Replay> {
  static constexpr std::string_view what = "the replay";
  static constexpr std::string_view expected =
      "a snake.Replay, such as record or read_replay gives";
};

namespace {

using snake::Level;

py::tuple level_fields(const Level& level) {
  return py::make_tuple(level.name, level.author, level.date, level.comment, level.width,
                        level.height, py::tuple(py::cast(level.walls)), level.start);
}

Level level_from_fields(const py::tuple& saved) {
  const auto field = [&](std::size_t place) { return py::object(saved[place]); };
  return {to_text(field(0), "name"),
          to_text(field(1), "author"),
          to_text(field(2), "date"),
          to_text(field(3), "comment"),
          to_int(field(4), "width"),
          to_int(field(5), "height"),
          to_cells(field(6), "walls", snake::max_side, snake::max_side),
          to_cell(field(7), "start")};
}

void bind_levels(py::module_& module) {
  auto level = value_class<Level>(module, "Level");
  level.def_readonly("name", &Level::name)
      .def_readonly("author", &Level::author)
      .def_readonly("date", &Level::date)
      .def_readonly("comment", &Level::comment)
      .def_readonly("width", &Level::width)
      .def_readonly("height", &Level::height)
      .def_readonly("walls", &Level::walls)
      .def_readonly("start", &Level::start)
      .def("__repr__", [](const Level& self) {
        return py::str("<Level {!r} {}x{}>").format(self.name, self.width, self.height);
      });
  pickle_as(level, &level_fields, &level_from_fields);
  read_from_text(level, &snake::level_from_text);
  compare_by_value(level, [](const Level& self) { return py::hash(level_fields(self)); });

  module.def("mazes", &snake::mazes);
  module.def(
      "maze", [](const py::object& name) { return snake::maze(to_text(name, "the maze")); },
      py::arg("name"));
  module.def(
      "on_level",
      [](const snake::Rules& rules, const py::object& maze) {
        return snake::normalised(snake::on_level(rules, to_level(maze)));
      },
      py::arg("rules"), py::arg("level"));
}

Replay record_game(const ScriptState& first, const py::object& inputs, const py::object& pilot,
                   const py::object& max_ticks, const py::object& pilot_seed) {
  if (inputs.is_none() == pilot.is_none()) throw Error("give either inputs or pilot=");
  if (pilot.is_none() && !max_ticks.is_none())
    refuse("max_ticks", max_ticks, "left out with inputs");
  auto all = pilot.is_none()
                 ? to_vector(inputs, "inputs", [](py::handle input) { return to_input(input); },
                             {Replay::max_ticks})
                 : inputs_of_pilot(first, pilot, max_ticks, pilot_seed);
  LongCall call{calls_python(first), polls_per_look(first)};
  return snake::record(first, std::move(all), [&](const ScriptState&) { call.poll(); });
}

ScriptState verify_replay(const Replay& replay) {
  LongCall call{calls_python(replay.first()), polls_per_look(replay.first())};
  return snake::verify(replay, [&](const ScriptState&) { call.poll(); });
}

Replay read_replay(const ReaderArguments<ScriptPlacement>& given) {
  return snake::replay_from_text_with(given.text, given.rng, given.placement, given.source);
}

/// The text alone, unless that needs plug-ins beside it.
py::object pickled_replay(const Replay& replay) {
  py::object text = py::str{snake::to_text(replay)};
  if (built_in_plug_ins(replay.first())) return text;
  return py::make_tuple(text, replay.first().placement().to_python(),
                        replay.first().rng().to_python());
}

Replay unpickled_replay(const py::object& saved) {
  const py::str source{"the pickle"};
  if (py::isinstance<py::str>(saved)) return read_replay({saved, source, py::none(), py::none()});
  if (!py::isinstance<py::tuple>(saved))
    refuse_type("the pickled state", saved, "what __getstate__ gives");
  const py::tuple parts{saved};
  return read_replay({py::object(parts[0]), source, py::object(parts[1]), py::object(parts[2])});
}

constexpr auto for_each_replay_object = [](const Replay& replay, const auto& see) {
  for_each_plug_in(replay.first(), see);
};

void bind_replays(py::module_& module) {
  const auto text_of = [](const Replay& replay) { return py::str(snake::to_text(replay)); };
  auto replay =
      value_class<Replay>(module, "Replay", collectable<Replay, for_each_replay_object>());
  replay.def_property_readonly("first", [](const Replay& self) { return self.first(); })
      .def_property_readonly("inputs", [](const Replay& self) { return bytes_of(self.inputs()); })
      .def("to_text", text_of)
      .def("__repr__", [](const Replay& self) {
        return py::str("<Replay {}x{}, {} ticks>")
            .format(self.first().rules().width, self.first().rules().height, self.inputs().size());
      });
  pickle_as(replay, &pickled_replay, &unpickled_replay);
  read_with_plug_ins(replay, &read_replay);
  compare_by_value(replay, [](const Replay& self) {
    return py::hash(py::make_tuple(self.first().checksum(), bytes_of(self.inputs())));
  });

  module.def("record", &record_game, py::arg("first"), py::arg("inputs") = py::none(),
             py::kw_only(), py::arg("pilot") = py::none(), py::arg("max_ticks") = py::none(),
             py::arg("pilot_seed") = 0);
  module.def("verify", &verify_replay, py::arg("replay"));
}

}  // namespace

void bind_snake_files(py::module_& module) {
  bind_levels(module);
  bind_replays(module);
}

}  // namespace souiller::python
