// Layouts and states as pictures and arrays, and moves as actions.
#include <algorithm>
#include <functional>

#include "souiller/python/arrays.hpp"
#include "souiller/tiles/rules/game.hpp"
#include "souiller/tiles/views/observation.hpp"
#include "souiller/tiles/views/picture.hpp"
#include "support/bind.hpp"
#include "tiles/arguments.hpp"

namespace souiller::python {
namespace {

template <class Item>
py::array array_of(const std::vector<Item>& items, const Shape& shape) {
  py::array array = new_aligned_array(py::dtype::of<Item>(), shape);
  std::copy(items.begin(), items.end(), items_of<Item>(array).begin());
  return array;
}

py::array tile_observation(const tiles::State& state) {
  return array_of(tiles::observe(state), {state.layout().tile_count(), 2});
}

py::array tile_action_mask(const tiles::State& state) {
  const std::vector<std::int8_t> mask = tiles::action_mask(state);
  return array_of(mask, {std::ssize(mask)});
}

py::array tile_picture(const tiles::State& state) {
  const auto [width, height] = tiles::picture_size(state.layout());
  py::array rgb = new_array(py::dtype::of<std::uint8_t>(), Shape{height, width, 3});
  const std::span<std::uint8_t> bytes = items_of<std::uint8_t>(rgb);
  {
    const WithoutGil released;  // Tiles that lie far apart make a hundred megapixels.
    tiles::paint(state, bytes);
  }
  return rgb;
}

/// `shown` gives the layout or the state that a Value is drawn as.
template <class Value, class Shown>
void draw_as(Shown shown) {
  py::class_<Value>{py::type::of<Value>()}
      .def("__str__", [=](const Value& self) { return tiles::to_string(shown(self)); })
      .def("_repr_svg_", [=](const Value& self) { return tiles::to_svg(shown(self)); });
}

}  // namespace

void bind_tiles_views(py::module_& module) {
  draw_as<tiles::Layout>(std::identity{});
  draw_as<tiles::State>(std::identity{});
  draw_as<tiles::Game>([](const tiles::Game& game) { return game.state(); });
  module.def("paint", &tile_picture, py::arg("state"));
  module.def("observe", &tile_observation, py::arg("state"));
  module.def("action_mask", &tile_action_mask, py::arg("state"));
  module.def(
      "move_of",
      [](const tiles::State& state, const py::object& action) {
        return tiles::move_of(state, to_int(action, "the action"));
      },
      py::arg("state"), py::arg("action"));
  module.def(
      "action_of",
      [](const tiles::State& state, const py::object& move) {
        return tiles::action_of(state, to_move(move));
      },
      py::arg("state"), py::arg("move"));
}

}  // namespace souiller::python
