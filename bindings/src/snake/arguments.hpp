// The snake's inputs, levels and cells as arguments. The arena takes them too.
#pragma once

#include "souiller/python/def.hpp"
#include "souiller/snake/formats/level.hpp"
#include "souiller/snake/rules/input.hpp"

namespace souiller::python {

/// An `Input`, its number or its name.
template <>
struct Argument<snake::Input> {
  static constexpr auto hint =
      const_name("typing.SupportsIndex | typing.Literal['up', 'right', 'down', 'left', 'none']");

  static snake::Input from(py::handle given, std::string_view what) {
    if (py::isinstance<py::str>(given)) return snake::detail::input_named(utf8_of(given));
    const auto number = is_of_another_enumeration(given) ? std::nullopt : as_number<int>(given);
    if (number >= 0 && number <= static_cast<int>(snake::Input::none)) {
      return static_cast<snake::Input>(*number);
    }
    refuse(what, given, "an Input, a number from 0 to 4, or up, right, down, left or none");
  }

  /// As `Status.WON` is, which would pass for the number 1.
  static bool is_of_another_enumeration(py::handle value) {
    // Plain and NumPy integers have no metaclass, which is much quicker to see.
    if (PyType_CheckExact(py::type::handle_of(value).ptr()) != 0) return false;
    return !py::isinstance<snake::Input>(value) &&
           py::isinstance(value, py::module_::import("enum").attr("Enum"));
  }
};

/// The directions whose bits are set.
inline std::vector<snake::Input> inputs_in(unsigned bits) {
  std::vector<snake::Input> inputs;
  for (const snake::Input way : snake::directions) {
    if ((bits >> static_cast<unsigned>(way) & 1U) != 0) inputs.push_back(way);
  }
  return inputs;
}

/// The first word has the lowest bits.
inline py::int_ to_big_integer(std::span<const std::uint64_t> words) {
  const py::bytes bytes{reinterpret_cast<const char*>(words.data()), words.size_bytes()};
  return py::type::of(py::int_()).attr("from_bytes")(bytes, "little");
}

inline py::bytes bytes_of(std::span<const snake::Input> inputs) {
  return {reinterpret_cast<const char*>(inputs.data()), inputs.size()};
}

using LevelOrName = OrName<snake::Level, &snake::maze>;

/// Adds what a position of either snake game tells of its cells. `free` says which are free.
template <class Position>
void bind_cell_queries(Class<Position>& type, const char* free) {
  type.method("at", &Position::at, "What a cell holds. Off the board is a wall.", "cell"_a)
      .method("is_free", &Position::is_free, free, "cell"_a)
      .method("nth_free", &Position::nth_free,
              "The n-th free cell in reading order, counted from 0.", "n"_a)
      .method(
          "neighbour", &Position::neighbour,
          "Where a move leads, across a wrapping edge and through any portal; None off the board.",
          "cell"_a, "direction"_a)
      .property("free_count", &Position::free_count, "The free cells, counted.")
      .property("droppings", &Position::droppings, "The droppings' cells, in reading order.");
}

}  // namespace souiller::python
