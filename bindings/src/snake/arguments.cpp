#include "snake/arguments.hpp"

namespace souiller::python {
namespace {

/// As `Status.WON` is, which would pass for the number 1.
bool is_of_another_enumeration(py::handle value) {
  // Plain and NumPy integers have no metaclass, which is much quicker to see.
  if (PyType_CheckExact(py::type::handle_of(value).ptr()) != 0) return false;
  return !py::isinstance<snake::Input>(value) &&
         py::isinstance(value, py::module_::import("enum").attr("Enum"));
}

}  // namespace

snake::Input to_input(py::handle value, std::string_view what) {
  if (py::isinstance<py::str>(value)) return snake::detail::input_named(to_text(value, what));
  if (PyIndex_Check(value.ptr()) != 0 && !is_of_another_enumeration(value)) {
    const std::int64_t number = to_int64(value, what);
    if (number >= 0 && number <= static_cast<int>(snake::Input::none)) {
      return static_cast<snake::Input>(number);
    }
  }
  refuse(what, value, "an Input, a number from 0 to 4, or up, right, down, left or none");
}

std::vector<snake::Input> inputs_in(unsigned bits) {
  std::vector<snake::Input> inputs;
  for (const snake::Input way : snake::directions) {
    if ((bits >> static_cast<unsigned>(way) & 1U) != 0) inputs.push_back(way);
  }
  return inputs;
}

snake::Level to_level(const py::object& value) {
  if (py::isinstance<py::str>(value)) return snake::maze(to_text(value, "the level"));
  if (!py::isinstance<snake::Level>(value)) {
    refuse("the level", value, "a Level or the name of a built-in one; read_level reads a file");
  }
  return value.cast<const snake::Level&>();
}

}  // namespace souiller::python
