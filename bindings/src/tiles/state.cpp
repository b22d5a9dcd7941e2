// States, and the functions that make and step them.
#include "souiller/tiles/formats/save.hpp"
#include "souiller/tiles/rules/deal.hpp"
#include "souiller/tiles/rules/step.hpp"
#include "support/bind.hpp"
#include "support/generators.hpp"
#include "tiles/arguments.hpp"

namespace souiller::python {
namespace {

using tiles::State;

State deal_tiles(const py::object& layout, const py::object& number, const py::object& solvable,
                 const py::object& rng, const py::object& seed) {
  const tiles::Layout chosen = to_layout(layout);
  const bool to_win = to_bool(solvable, "solvable");
  if (number.is_none()) {
    return advancing(rng.is_none() ? py::cast(Pcg32::name) : rng, seed,
                     [&](Generator& generator) { return tiles::deal(chosen, generator, to_win); });
  }
  if (!rng.is_none() || !seed.is_none()) {
    refuse("the board number", number, "left out when rng or seed is given");
  }
  return tiles::deal(chosen, to_int64(number, "the board number"), to_win);
}

std::vector<int> to_tile_list(py::handle values, std::string_view what) {
  const std::string item = "an item of " + std::string(what);
  return to_vector(values, what, [&](py::handle value) { return to_int(value, item); },
                   {tiles::max_tiles});
}

State arrange_tiles(const py::object& layout, const py::object& faces,
                    const py::object& gone_tiles) {
  const tiles::Layout chosen = to_layout(layout);
  const std::vector<int> all_faces = to_tile_list(faces, "faces");
  return tiles::arrange(chosen, all_faces, to_tile_list(gone_tiles, "gone_tiles"));
}

State step_many_moves(const State& state, const py::object& moves) {
  State next = state;
  std::size_t played = 0;
  for (const tiles::Move move : to_vector(moves, "moves", &to_move, {tiles::max_tiles / 2})) {
    if (const auto error = tiles::check_move(next, move)) {
      throw Error("moves[" + std::to_string(played) + "]: " + error->what());
    }
    tiles::advance(next, move);
    ++played;
  }
  return next;
}

State reshuffle_tiles(const State& state, const py::object& seed, const py::object& rng) {
  return advancing(rng, seed,
                   [&](Generator& generator) { return tiles::reshuffle(state, generator); });
}

void bind_tile_state_fields(py::class_<State>& state) {
  const auto query = [&](const char* name, auto member) {
    const auto ask = [member](const State& self, const py::object& tile) {
      return (self.*member)(to_int(tile, "the tile"));
    };
    state.def(name, ask, py::arg("tile"));
  };
  state.def_property_readonly("layout", [](const State& self) { return self.layout(); });
  state.def_property_readonly("faces", &State::faces);
  state.def_property_readonly("free_tiles", &State::free_tiles);
  state.def_property_readonly("gone_tiles", &State::gone_tiles);
  state.def_property_readonly("tiles_left", &State::tiles_left);
  state.def_property_readonly("moves", &State::moves);
  state.def_property_readonly("status", &State::status);
  state.def_property_readonly("over", &State::over);
  state.def_property_readonly("key", &State::key);
  state.def_property_readonly("checksum", &State::checksum);
  query("face", &State::face);
  query("is_gone", &State::is_gone);
  query("is_free", &State::is_free);
}

void bind_tile_state_class(py::module_& module) {
  bind_enumeration(module, "Status", tiles::Status::stuck);

  auto state = value_class<State>(module, "State");
  bind_tile_state_fields(state);
  state.def("to_text", [](const State& self) { return tiles::to_text(self); })
      .def("__repr__", [](const State& self) {
        return py::str("<State {!r} {}, {} of {} tiles left>")
            .format(self.layout().name(), to_string(self.status()), self.tiles_left(),
                    self.layout().tile_count());
      });
  pickle_as(
      state,
      [](const State& self) -> py::tuple {
        return py::make_tuple(self.layout(), self.faces(), self.gone_tiles());
      },
      [](const py::tuple& saved) { return arrange_tiles(saved[0], saved[1], saved[2]); });
  read_from_text(state, &tiles::state_from_text);
  compare_by_value(state, &State::checksum);
}

}  // namespace

void bind_tiles_state(py::module_& module) {
  bind_tile_state_class(module);
  module.def("deal", &deal_tiles, py::arg("layout"), py::arg("number") = py::none(),
             py::arg("solvable") = true, py::kw_only(), py::arg("rng") = py::none(),
             py::arg("seed") = py::none());
  module.def("arrange", &arrange_tiles, py::arg("layout"), py::arg("faces"),
             py::arg("gone_tiles") = py::tuple());
  module.def(
      "step",
      [](const State& state, const py::object& move) { return tiles::step(state, to_move(move)); },
      py::arg("state"), py::arg("move"));
  module.def("step_many", &step_many_moves, py::arg("state"), py::arg("moves"));
  module.def("reshuffle", &reshuffle_tiles, py::arg("state"), py::kw_only(),
             py::arg("seed") = py::none(), py::arg("rng") = Pcg32::name);
}

}  // namespace souiller::python
