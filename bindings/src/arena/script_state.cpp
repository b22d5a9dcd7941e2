#include "arena/script_state.hpp"

namespace souiller::python {

ArenaPlacement ArenaPlacement::from_argument(py::handle placement) {
  if (py::isinstance<py::str>(placement)) {
    return ArenaPlacement{arena::Placement::named(to_text(placement, "the placement"))};
  }
  if (PyCallable_Check(placement.ptr()) == 0) {
    refuse("the placement", placement, "a name or a callable (position, rng)");
  }
  ArenaPlacement own;
  own.script_ = py::reinterpret_borrow<py::object>(placement);
  return own;
}

arena::Moves to_moves(py::handle inputs, const arena::Position& position) {
  const auto count = static_cast<std::size_t>(position.snake_count());
  if (!py::isinstance<py::sequence>(inputs) || py::isinstance<py::str>(inputs) ||
      length_of(inputs) != count) {
    refuse("inputs", inputs,
           "a list of " + std::to_string(count) + ": one for each snake, dead or alive");
  }
  const auto items = py::reinterpret_borrow<py::sequence>(inputs);
  arena::Moves moves;
  for (std::size_t snake = 0; snake < count; ++snake) {
    const py::object input = items[snake];
    if (!input.is_none()) moves[snake] = to_input(input, "an input");
  }
  return moves;
}

}  // namespace souiller::python
