#include "tiles/arguments.hpp"

#include <array>

#include "souiller/tiles/formats/layout_text.hpp"

namespace souiller::python {

tiles::Layout to_layout(py::handle value) {
  if (py::isinstance<py::str>(value)) return tiles::layout(to_text(value, "the layout"));
  if (!py::isinstance<tiles::Layout>(value)) {
    refuse("the layout", value, "a Layout or the name of a built-in one; read_layout reads a file");
  }
  return value.cast<const tiles::Layout&>();
}

tiles::Move to_move(py::handle value) {
  std::array<int, 2> pair{};
  to_ints(value, pair, "the move", "a pair of tile numbers");
  return {pair[0], pair[1]};
}

}  // namespace souiller::python
