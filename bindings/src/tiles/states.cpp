#include "souiller/python/states.hpp"

#include "souiller/tiles/rules/step.hpp"
#include "souiller/tiles/views/observation.hpp"
#include "tiles/arguments.hpp"

namespace souiller::python {
namespace {

using TileStates = States<tiles::State>;

TileStates step_all_tiles(const TileStates& states, const py::object& moves) {
  if (states.size() == 0 && length_of(moves) == 0U) return states.gather({});
  std::vector<int> chosen(2 * states.size());
  to_actions(moves, {std::ssize(states), 2}, {tiles::max_tiles, "a tile's number"},
             std::span{chosen});
  return states.changed([&](tiles::State& state, std::size_t place) {
    if (state.over()) return;
    const tiles::Move move{chosen[2 * place], chosen[2 * place + 1]};
    if (const auto error = tiles::check_move(state, move)) {
      throw Error("moves[" + std::to_string(place) + "]: " + error->what());
    }
    advance(state, move);
  });
}

py::array observe_all_tiles(const TileStates& states) {
  const int count = states.sample() == nullptr ? 0 : states.sample()->layout().tile_count();
  using Item = decltype(tiles::observe(states[0]))::value_type;
  return states.array<Item>(
      py::dtype::of<Item>(), {count, 2}, [&](const tiles::State& state, std::span<Item> items) {
        if (state.layout().tile_count() != count) {
          throw Error("the layouts differ in their number of tiles, so they make no array");
        }
        const std::vector<Item> seen = tiles::observe(state);
        std::copy(seen.begin(), seen.end(), items.begin());
      });
}

}  // namespace

void bind_tiles_states(py::module_& module) {
  auto type = bind_states<tiles::State>(module);
  bind_column(type, "tiles_left", &tiles::State::tiles_left);
  type.def("observe", &observe_all_tiles)
      .def_property_readonly("status", [](const TileStates& self) {
        return as_members(py::cast(tiles::Status{}),
                          self.column<std::int64_t>(std::mem_fn(&tiles::State::status)));
      });
  module.def("step_all", &step_all_tiles, py::arg("states"), py::arg("moves"));
}

}  // namespace souiller::python
