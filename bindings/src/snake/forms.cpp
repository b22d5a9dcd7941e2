// Positions and states as text, pickles, pictures and arrays.
#include <algorithm>

#include "snake/batch_arguments.hpp"
#include "snake/script_state.hpp"
#include "souiller/snake/observation.hpp"
#include "souiller/snake/picture.hpp"
#include "souiller/snake/save.hpp"
#include "support/arrays.hpp"
#include "support/bind.hpp"

namespace souiller::python {
namespace {

using snake::Position;

ScriptState read_state(const ReaderArguments& given) {
  return snake::state_from_text_with(given.text, given.rng, given.placement, given.source);
}

py::array picture_of(const Position& position, const py::object& scale) {
  const snake::Rules& rules = position.rules();
  const int pixels = scale.is_none() ? default_scale(rules) : to_int(scale, "the scale");
  const int largest = std::min(256, 16'384 / std::max(rules.width, rules.height));
  if (pixels < 1 || pixels > largest)
    refuse("the scale", scale, "from 1 to " + std::to_string(largest));
  py::array rgb =
      new_array(py::dtype::of<std::uint8_t>(),
                Shape{py::ssize_t{rules.height} * pixels, py::ssize_t{rules.width} * pixels, 3});
  snake::paint(position, pixels, items_of<std::uint8_t>(rgb));
  return rgb;
}

py::array observation_of(const Position& position, const py::object& kind,
                         const py::object& window) {
  const snake::Observation observation = snake::observation_named(to_text(kind, "observation"));
  const snake::Observer observer{position.rules(), observation, to_int(window, "window")};
  const std::vector<std::size_t> lengths = observer.shape();
  py::array array =
      new_array(observation_dtype(observation), Shape(lengths.begin(), lengths.end()));
  observer.observe(position, items_of<std::byte>(array));
  return array;
}

/// A notebook shows the repr of a board that is too large to draw.
std::optional<std::string> svg_of(const Position& position) {
  if (position.rules().width * position.rules().height > 256 * 256) return std::nullopt;
  return snake::to_svg(position);
}

}  // namespace

void bind_snake_forms(py::module_& module) {
  const auto text_of = [](const Position& position) { return py::str(snake::to_text(position)); };
  py::class_<Position> position_type{py::type::of<Position>()};
  read_from_text(position_type, &snake::position_from_text, "The reverse of to_text.");
  position_type.def("__str__", [](const Position& self) { return to_string(self); })
      .def("_repr_svg_", &svg_of)
      .def("to_text", text_of, "The position as readable text, with a checksum.");
  pickle_as(position_type, text_of, [](const py::str& text) {
    return snake::position_from_text(to_text(text, "the text"));
  });

  py::class_<ScriptState, Position> state_type{py::type::of<ScriptState>()};
  read_with_plug_ins(state_type, &read_state,
                     "The reverse of to_text.\n\n"
                     "A game with a placement of your own needs that placement, and one with a "
                     "random.Random or a NumPy generator needs any rng of that kind.");
  state_type.def(
      "to_text", [](const ScriptState& state) { return snake::to_text(state); },
      "All of the state as readable text. Of a placement of your own it says only that there is "
      "one.");
  pickle_as(
      state_type,
      [=](const ScriptState& state) -> py::tuple {
        return py::make_tuple(text_of(state), state.rng().to_python(),
                              state.placement().to_python());
      },
      [](const py::tuple& saved) {
        return ScriptState{snake::position_from_text(to_bytes(py::object(saved[0]), "the text")),
                           ScriptGenerator::from_arguments(py::object(saved[1]), py::none()),
                           ScriptPlacement::from_argument(py::object(saved[2]))};
      });

  module.def("paint", &picture_of, py::arg("position"), py::arg("scale") = py::none(),
             "The board as RGB bytes (rows, columns, 3), with scale pixels a side for each cell.");
  module.def("observe", &observation_of, py::arg("position"), py::arg("observation") = "planes",
             py::arg("window") = 11,
             "What an environment shows of a position: 'planes', 'grid', 'window' or 'pixels'.");
}

}  // namespace souiller::python
