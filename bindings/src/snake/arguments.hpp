// The snake's inputs and levels as arguments. The arena takes them too.
#pragma once

#include "souiller/snake/formats/level.hpp"
#include "souiller/snake/rules/input.hpp"
#include "support/convert.hpp"

namespace souiller::python {

template <>
struct Argument<snake::Level> {
  static constexpr std::string_view what = "the level";
  static constexpr std::string_view expected = "a snake.Level";
};

/// An `Input`, its number or its name.
snake::Input to_input(py::handle value, std::string_view what = "the input");

/// The directions whose bits are set.
std::vector<snake::Input> inputs_in(unsigned bits);

/// A `Level`, or the name of a built-in one.
snake::Level to_level(const py::object& value);

}  // namespace souiller::python
