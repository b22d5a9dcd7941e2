// What Python gets alike of the two snake games: State, `start`, `resume` and edits.
#pragma once

#include <string>
#include <utility>

#include "souiller/engine/save.hpp"
#include "souiller/python/long_call.hpp"
#include "support/bind.hpp"
#include "support/plug_ins.hpp"

namespace souiller::python {

template <class State>
using PositionOf = std::decay_t<decltype(std::declval<State>().position())>;

template <class>
using ObjectFor = const py::object&;

/// Adds an edit, which takes a State or a Position and gives back the same kind. It calls
/// `edit(old, given...)`, with a Python object for each of the `arguments`.
template <class State, class Edit, class... Arguments>
void bind_edit(py::module_& module, const char* name, Edit edit, Arguments... arguments) {
  const auto apply = [edit](const py::object& position, ObjectFor<Arguments>... given) {
    if (py::isinstance<State>(position))
      return py::cast(edit(position.cast<const State&>(), given...));
    return py::cast(edit(position.cast<const PositionOf<State>&>(), given...));
  };
  module.def(name, apply, py::arg("position"), arguments...);
}

/// Gives `type` a static `from_text`, which also takes the plug-ins that a text can't hold.
/// It calls `read(text, like, source, poll)`.
template <class State, class Class, class Read>
void read_with_plug_ins(Class& type, Read read) {
  using Given = const py::object&;
  const auto from_text = [read](Given text, Given source, Given placement, Given rng) {
    using Placement = PlacementOf<State>;
    const std::string bytes = to_bytes(text, "the text");
    const std::string name = to_text(source, "the source");
    const State like{State{}, rng.is_none() ? Generator{} : to_generator(rng),
                     placement.is_none() ? Placement{} : to_placement<Placement>(placement)};
    LongCall call{calls_python(like), 64};
    return detail::value_of(read(bytes, like, name, [&] { call.poll(); }));
  };
  type.def_static("from_text", from_text, py::arg("text"), py::arg("source") = "the text",
                  py::kw_only(), py::arg("placement") = py::none(), py::arg("rng") = py::none());
}

/// A State keeps the plug-ins that are not given. Without a seed or a generator, the future is a
/// new one in each call.
template <class State>
State resume_game(const py::object& position, const py::object& seed, const py::object& placement,
                  const py::object& rng) {
  const auto& seen = position.cast<const PositionOf<State>&>();
  const State* const state =
      py::isinstance<State>(position) ? position.cast<const State*>() : nullptr;
  Generator generator = state != nullptr ? state->rng() : Generator{};
  if (!rng.is_none()) generator = to_generator(rng, seed);
  if (rng.is_none() || py::isinstance<py::str>(rng)) {
    generator = generator.reseeded(seed.is_none() ? fresh_seed() : to_seed(seed));
  }
  if (!placement.is_none())
    return resume(seen, generator, to_placement<PlacementOf<State>>(placement));
  return state != nullptr ? resume(*state, generator) : resume(seen, generator);
}

template <class State>
void bind_start_and_resume(py::module_& module) {
  using Given = const py::object&;
  using Rules = std::decay_t<decltype(std::declval<State>().rules())>;
  const auto start_game = [](const Rules& rules, Given seed, Given placement, Given rng) {
    Generator generator = to_generator(rng, seed);
    if (placement.is_none()) return start(rules, std::move(generator));
    return start(rules, std::move(generator), to_placement<PlacementOf<State>>(placement));
  };
  module.def("placement_names", [] { return PlacementOf<State>::names; });
  module.def("start", start_game, py::arg("rules"), py::arg("seed") = py::none(),
             py::arg("placement") = py::none(), py::arg("rng") = Pcg32::name);
  module.def("resume", &resume_game<State>, py::arg("position"), py::arg("seed") = py::none(),
             py::arg("placement") = py::none(), py::arg("rng") = py::none());
}

/// Adds the class State, and gives it and `position_type` their `==`, texts and pickles.
template <class State, class Position>
void bind_state(py::module_& module, py::class_<Position>& position_type,
                Position (*read_position)(std::string_view, std::string_view)) {
  const auto text_of = [](const Position& position) { return py::str(to_text(position)); };
  compare_by_value(position_type, &Position::checksum);
  read_from_text(position_type, read_position);
  position_type.def("__str__", [](const Position& self) { return to_string(self); })
      .def("to_text", text_of)
      .def_property_readonly("over", &Position::over)
      .def_property_readonly("key", &Position::key)
      .def_property_readonly("checksum", &Position::checksum)
      .def_property_readonly("free_bits", [](const Position& self) {
        const auto words = self.free_bits();
        const py::bytes bytes{reinterpret_cast<const char*>(words.data()), 8 * words.size()};
        return py::type::of(py::int_()).attr("from_bytes")(bytes, "little");
      });
  pickle_as(position_type, text_of, [=](const py::str& text) {
    return read_position(to_text(text, "the text"), "the text");
  });
  py::class_<NativePlacement>{py::type::of<NativePlacement>()}.def(
      "__call__",
      [](const NativePlacement& self, const Position& position, const py::object& rng) {
        return advancing(rng, py::none(), [&](Generator& each) { return self(position, each); });
      },
      py::arg("position"), py::arg("rng"));

  const auto checksum_of = [](const State& self) { return self.checksum(); };
  auto type = value_class<State, Position>(module, "State", collectable<State, for_each_plug_in>());
  type.def_property_readonly("position", [](const State& self) { return Position{self}; })
      .def_property_readonly("rng", [](const State& self) { return to_python(self.rng()); })
      .def_property_readonly("placement",
                             [](const State& self) { return to_python(self.placement()); })
      .def_property_readonly("checksum", checksum_of,
                             "64 bits over the position and the plug-ins, the same as in C++.")
      .def("to_text", [](const State& state) { return to_text(state); });
  compare_by_value(type, checksum_of);
  read_with_plug_ins<State>(type, [](auto& text, auto& like, auto& source, auto&& /*poll*/) {
    return engine::try_from_text(text, like, source);
  });
  pickle_as(
      type,
      [=](const State& state) -> py::tuple {
        return py::make_tuple(text_of(state), to_python(state.rng()), to_python(state.placement()));
      },
      [=](const py::tuple& saved) {
        return State{read_position(to_bytes(py::object(saved[0]), "the text"), "the text"),
                     to_generator(py::object(saved[1])),
                     to_placement<PlacementOf<State>>(py::object(saved[2]))};
      });
  bind_start_and_resume<State>(module);
}

}  // namespace souiller::python
