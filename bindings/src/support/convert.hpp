// Python values to C++ ones. Each refusal is an Error that names the argument and its value.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "souiller/cell.hpp"
#include "support/pybind11_internals.hpp"

namespace souiller::python {

/// Raises "`what` is `value`; it must be `expected`".
[[noreturn]] void refuse(std::string_view what, py::handle value, std::string_view expected);

/// Raises KeyboardInterrupt after Ctrl-C. Needs the GIL.
void check_signals();

/// Takes Python's and NumPy's integers, but no bool or float.
std::int64_t to_int64(py::handle value, std::string_view what);
int to_int(py::handle value, std::string_view what);
bool to_bool(py::handle value, std::string_view what);
std::string to_text(py::handle value, std::string_view what);

/// Bytes as they are, or a string as UTF-8.
std::string to_bytes(py::handle value, std::string_view what);

/// Any integer from 0 up. One that is wider than 64 bits is hashed down to them.
std::uint64_t to_seed(py::handle value);

/// A seed from the operating system, which differs in each call and each process. Needs the GIL.
std::uint64_t fresh_seed();

/// Fills `numbers` from a sequence of just so many integers.
void to_ints(py::handle value, std::span<int> numbers, std::string_view what,
             std::string_view expected);

Cell to_cell(py::handle value, std::string_view what);
std::optional<Cell> to_optional_cell(py::handle value, std::string_view what);

/// Cells of a board of this size. They may repeat.
std::vector<Cell> to_cells(py::handle values, std::string_view what, int width, int height);

/// An int that is true even as 0, or None: so a test of truth asks whether there is one.
py::object index_or_none(std::optional<int> index);

/// `len(value)`, if it has one.
std::optional<std::size_t> length_of(py::handle value);

/// How many items an iterable may have.
struct ItemLimit {
  std::size_t most;
  std::size_t most_without_length = most;  ///< An endless one is refused only after so many.
};

/// Raises an Error unless `values` is an iterable that may keep to the limit. Returns that limit.
std::size_t check_iterable(py::handle values, std::string_view what, ItemLimit limit);

/// Converts each item of any iterable, and answers Ctrl-C meanwhile.
template <class Convert>
auto to_vector(py::handle values, std::string_view what, Convert convert, ItemLimit limit) {
  const std::size_t most = check_iterable(values, what, limit);
  std::vector<decltype(convert(values))> items;
  for (const py::handle value : values) {
    if (items.size() == most) refuse(what, values, "at most " + std::to_string(most) + " items");
    items.push_back(convert(value));
    check_signals();
  }
  return items;
}

/// A cell leaves as the tuple (x, y). It comes in through `to_cell`, for the better error.
template <>
struct AsTuple<Cell> {
  static std::tuple<int, int> of(Cell cell) { return {cell.x, cell.y}; }
};

}  // namespace souiller::python
