#include "arena/arguments.hpp"

namespace souiller::python {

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
