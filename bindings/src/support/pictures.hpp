#pragma once

#include <algorithm>

#include "souiller/grid/detail/grid.hpp"
#include "souiller/python/arrays.hpp"

namespace souiller::python {

/// A board of either snake game as RGB bytes. A `scale` of None is the game's default.
template <class Position>
py::array picture_of(const Position& position, const py::object& scale) {
  const auto& rules = position.rules();
  const int pixels = scale.is_none() ? detail::default_scale(rules.width, rules.height)
                                     : to_int(scale, "the scale");
  const int largest = std::min(256, 16'384 / std::max(rules.width, rules.height));
  if (pixels < 1 || pixels > largest) {
    refuse("the scale", scale, "from 1 to " + std::to_string(largest));
  }
  py::array rgb =
      new_array(py::dtype::of<std::uint8_t>(),
                Shape{py::ssize_t{rules.height} * pixels, py::ssize_t{rules.width} * pixels, 3});
  paint(position, pixels, items_of<std::uint8_t>(rgb));
  return rgb;
}

template <class Position>
void bind_paint(py::module_& module) {
  module.def("paint", &picture_of<Position>, py::arg("position"), py::arg("scale") = py::none());
}

}  // namespace souiller::python
