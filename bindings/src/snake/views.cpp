// Positions as pictures and arrays.
#include "snake/batch_arguments.hpp"
#include "snake/state.hpp"
#include "souiller/snake/views/observation.hpp"
#include "souiller/snake/views/picture.hpp"
#include "support/bind.hpp"
#include "support/pictures.hpp"

namespace souiller::python {
namespace {

using snake::Position;

py::array observation_of(const Position& position, const py::object& kind,
                         const py::object& window) {
  const snake::Observation observation =
      snake::detail::observation_named(to_text(kind, "observation"));
  const snake::Observer observer{position.rules(), observation, to_int(window, "window")};
  const std::vector<std::size_t> lengths = observer.shape();
  py::array array =
      new_aligned_array(observation_dtype(observation), Shape(lengths.begin(), lengths.end()));
  observer.observe(position, items_of<std::byte>(array));
  return array;
}

/// A notebook shows the repr of a board that is too large to draw.
std::optional<std::string> svg_of(const Position& position) {
  if (position.rules().width * position.rules().height > 256 * 256) return std::nullopt;
  return snake::to_svg(position);
}

}  // namespace

void bind_snake_views(py::module_& module) {
  py::class_<Position>{py::type::of<Position>()}.def("_repr_svg_", &svg_of);
  bind_paint<Position>(module);
  module.def("observe", &observation_of, py::arg("position"), py::arg("observation") = "planes",
             py::arg("window") = 11);
}

}  // namespace souiller::python
