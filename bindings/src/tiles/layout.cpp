#include <array>

#include "souiller/tiles/formats/layout_text.hpp"
#include "support/bind.hpp"
#include "tiles/arguments.hpp"

namespace souiller::python {
namespace {

using tiles::Layout;

tiles::TilePosition to_tile_position(py::handle value) {
  std::array<int, 3> numbers{};
  to_ints(value, numbers, "an item of positions", "three integers (x, y, level)");
  return {numbers[0], numbers[1], numbers[2]};
}

Layout new_layout(const py::object& name, const py::object& positions) {
  const std::string text = to_text(name, "the name");
  return {text, to_vector(positions, "positions", &to_tile_position, {tiles::max_tiles})};
}

std::uint64_t layout_hash(const Layout& layout) {
  Checksum checksum;
  layout.add_to(checksum);
  return checksum.value();
}

}  // namespace

void bind_tiles_layout(py::module_& module) {
  auto layout = value_class<Layout>(module, "Layout");
  layout.def(py::init(&new_layout), py::arg("name"), py::arg("positions"))
      .def_property_readonly("name", [](const Layout& self) { return self.name(); })
      .def_property_readonly("positions", [](const Layout& self) { return self.positions(); })
      .def_property_readonly("tile_count", &Layout::tile_count)
      .def("to_text", [](const Layout& self) { return tiles::to_text(self); })
      .def("__repr__", [](const Layout& self) {
        return py::str("<Layout {!r}, {} tiles>").format(self.name(), self.tile_count());
      });
  pickle_as(
      layout,
      [](const Layout& self) -> py::tuple { return py::make_tuple(self.name(), self.positions()); },
      [](const py::tuple& saved) { return new_layout(saved[0], saved[1]); });
  read_from_text(layout, &tiles::layout_from_text);
  compare_by_value(layout, &layout_hash);

  module.def("layouts", &tiles::layouts);
  module.def("layout", &to_layout, py::arg("name"));
}

}  // namespace souiller::python
