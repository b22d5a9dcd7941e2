// What the two snake games share: states whose plug-ins may be written in Python.
// `Place` is the game's placement for Python, with `from_argument`, `script` and `to_python`.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include "support/bind.hpp"
#include "support/script_generator.hpp"

namespace souiller::python {

template <class State>
using PlacementOf = std::decay_t<decltype(std::declval<State>().placement())>;

/// For the garbage collector: a placement is often a method of the object that holds the state.
inline constexpr auto for_each_plug_in = [](const auto& state, const auto& see) {
  see(state.rng().script());
  see(state.placement().script());
};

/// Whether stepping or copying the state needs the GIL.
bool calls_python(const auto& state) { return state.rng().script() || state.placement().script(); }

bool built_in_plug_ins(const auto& state) {
  return state.rng().built_in() != nullptr && state.placement().built_in() != nullptr;
}

/// For a LongCall. A move can take time in line with the board, so a large one looks more often.
int polls_per_look(const auto& position) {
  return std::max(1, 65'536 / (position.rules().width * position.rules().height));
}

/// Asks a Python placement about a position that Python already has.
inline std::optional<Cell> ask_placement(py::handle script, py::handle position,
                                         ScriptGenerator& rng) {
  const py::object answer = rng.lend([&](py::handle lent) { return script(position, lent); });
  return to_optional_cell(answer, "the placement's answer");
}

/// The plug-ins that `resume` goes on with. A State keeps those that are not given, and a Position
/// gets `place`. Without a seed or a generator, the future is a new one in each call.
template <class State>
std::pair<ScriptGenerator, PlacementOf<State>> resumed_plug_ins(py::handle position,
                                                                py::handle seed,
                                                                py::handle placement,
                                                                py::handle rng,
                                                                PlacementOf<State> place) {
  ScriptGenerator generator{Generator{}};
  if (py::isinstance<State>(position)) {
    const auto& state = position.cast<const State&>();
    generator = state.rng();
    place = state.placement();
  }
  if (!rng.is_none()) generator = ScriptGenerator::from_arguments(rng, seed);
  if (rng.is_none() || py::isinstance<py::str>(rng)) {
    generator = generator.reseeded(seed.is_none() ? fresh_seed() : to_seed(seed));
  }
  if (!placement.is_none()) place = PlacementOf<State>::from_argument(placement);
  return {std::move(generator), std::move(place)};
}

/// Applies `edit` to a State or a Position, and gives back the same kind.
template <class State, class Edit>
py::object edited(const py::object& position, Edit edit) {
  using Position = std::decay_t<decltype(std::declval<State>().position())>;
  if (py::isinstance<State>(position)) return py::cast(edit(position.cast<State>()));
  return py::cast(edit(position.cast<Position>()));
}

/// The text and the source of a reader, and the plug-ins that the text may need.
template <class Place>
struct ReaderArguments {
  ReaderArguments(py::handle given_text, py::handle given_source, py::handle given_placement,
                  py::handle given_rng)
      : text(to_bytes(given_text, "the text")),
        source(to_text(given_source, "the source")),
        placement(given_placement.is_none() ? Place{} : Place::from_argument(given_placement)),
        rng(given_rng.is_none() ? ScriptGenerator{Generator{}}
                                : ScriptGenerator::from_arguments(given_rng, py::none())) {}

  std::string text;
  std::string source;
  Place placement;
  ScriptGenerator rng;
};

/// Gives `type` a static `from_text` that also takes the plug-ins written in Python.
template <class Class, class Value, class Place>
void read_with_plug_ins(Class& type, Value (*read)(const ReaderArguments<Place>&)) {
  const auto from_text = [read](const py::object& text, const py::object& source,
                                const py::object& placement, const py::object& rng) {
    const ReaderArguments<Place> given{text, source, placement, rng};
    std::optional<WithoutGil> released;
    if (!given.placement.script() && !given.rng.script()) released.emplace();
    return read(given);
  };
  type.def_static("from_text", from_text, py::arg("text"), py::arg("source") = "the text",
                  py::kw_only(), py::arg("placement") = py::none(), py::arg("rng") = py::none());
}

/// Adds the class State, and gives it and `position_type` their `==`, texts and pickles.
template <class State, class Position>
void bind_state(py::module_& module, py::class_<Position>& position_type,
                Position (*read_position)(std::string_view, std::string_view),
                State (*read_state)(const ReaderArguments<PlacementOf<State>>&)) {
  const auto text_of = [](const Position& position) { return py::str(to_text(position)); };
  compare_by_value(position_type, &Position::checksum);
  read_from_text(position_type, read_position);
  position_type.def("__str__", [](const Position& self) { return to_string(self); })
      .def("to_text", text_of)
      .def_property_readonly("checksum", &Position::checksum);
  pickle_as(position_type, text_of, [=](const py::str& text) {
    return read_position(to_text(text, "the text"), "the text");
  });

  auto type = value_class<State, Position>(module, "State", collectable<State, for_each_plug_in>());
  type.def_property_readonly("position",
                             [](const State& self) { return Position{self.position()}; })
      .def_property_readonly("rng", [](const State& self) { return self.rng().to_python(); })
      .def_property_readonly("placement",
                             [](const State& self) { return self.placement().to_python(); })
      .def_property_readonly("checksum", &State::checksum,
                             "64 bits over the position and the plug-ins, the same as in C++.")
      .def("to_text", [](const State& state) { return to_text(state); });
  compare_by_value(type, &State::checksum);
  read_with_plug_ins(type, read_state);
  pickle_as(
      type,
      [=](const State& state) -> py::tuple {
        return py::make_tuple(text_of(state), state.rng().to_python(),
                              state.placement().to_python());
      },
      [=](const py::tuple& saved) {
        return State{read_position(to_bytes(py::object(saved[0]), "the text"), "the text"),
                     ScriptGenerator::from_arguments(py::object(saved[1]), py::none()),
                     PlacementOf<State>::from_argument(py::object(saved[2]))};
      });
}

}  // namespace souiller::python
