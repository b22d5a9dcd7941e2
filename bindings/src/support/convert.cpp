#include "support/convert.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include <pybind11/gil_safe_call_once.h>

#include "souiller/checksum.hpp"
#include "souiller/error.hpp"

namespace souiller::python {
namespace {

std::optional<py::int_> as_integer(py::handle value) {
  if (py::isinstance<py::bool_>(value)) return std::nullopt;
  auto integer = py::reinterpret_steal<py::int_>(PyNumber_Index(value.ptr()));
  if (integer) return integer;
  if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw py::error_already_set();
  PyErr_Clear();
  return std::nullopt;
}

template <class Integer>
std::optional<Integer> as(py::handle value) {
  const std::optional<py::int_> integer = as_integer(value);
  if (!integer) return std::nullopt;
  int overflow = 0;
  const auto number = PyLong_AsLongLongAndOverflow(integer->ptr(), &overflow);
  if (overflow != 0 || !std::in_range<Integer>(number)) return std::nullopt;
  return static_cast<Integer>(number);
}

template <class Integer>
Integer to_integer(py::handle value, std::string_view what) {
  if (const auto number = as<Integer>(value)) return *number;
  refuse(what, value,
         as_integer(value)
             ? "an integer of at most " + std::to_string(sizeof(Integer) * 8) + " bits"
             : "an integer");
}

/// A lone surrogate, as in the name of some files, is written as its number.
std::string utf8_of(py::handle text) {
  const auto bytes = py::reinterpret_steal<py::bytes>(
      PyUnicode_AsEncodedString(text.ptr(), "utf-8", "backslashreplace"));
  if (!bytes) throw py::error_already_set();
  return bytes;
}

/// Python writes no integer of more than 4,300 digits, and its versions differ in what they do.
std::string shown(py::handle value) {
  if (py::isinstance<py::int_>(value) && value.attr("bit_length")().cast<std::int64_t>() > 10'000) {
    return "too long to show";
  }
  try {
    return utf8_of(py::module_::import("reprlib").attr("repr")(value));
  } catch (const py::error_already_set& error) {
    if (!error.matches(PyExc_ValueError)) throw;
    return "too long to show";
  }
}

std::string refusal(std::string_view what, py::handle value, std::string_view expected) {
  return std::string(what) + " is " + shown(value) + "; it must be " + std::string(expected);
}

}  // namespace

void refuse(std::string_view what, py::handle value, std::string_view expected) {
  throw Error(refusal(what, value, expected));
}

void refuse_type(std::string_view what, py::handle value, std::string_view expected) {
  const py::object type = py::module_::import("souiller._core").attr("_WrongTypeError");
  py::set_error(type, py::str(refusal(what, value, expected)));
  throw py::error_already_set();
}

void check_signals() {
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

std::int64_t to_int64(py::handle value, std::string_view what) {
  return to_integer<std::int64_t>(value, what);
}

int to_int(py::handle value, std::string_view what) { return to_integer<int>(value, what); }

bool to_bool(py::handle value, std::string_view what) {
  if (const std::optional<int> number = as<int>(value); number && *number >= 0 && *number <= 1) {
    return number == 1;
  }
  const bool is_bool = py::isinstance<py::bool_>(value) ||
                       py::isinstance(value, py::module_::import("numpy").attr("bool_"));
  if (!is_bool) refuse(what, value, "True or False");
  return value.cast<bool>();
}

std::string to_text(py::handle value, std::string_view what) {
  if (!py::isinstance<py::str>(value)) refuse(what, value, "a string");
  return utf8_of(value);
}

std::string to_bytes(py::handle value, std::string_view what) {
  if (py::isinstance<py::bytes>(value) || py::isinstance<py::bytearray>(value)) {
    return value.cast<std::string>();
  }
  return to_text(value, what);
}

std::uint64_t to_seed(py::handle value) {
  const std::optional<py::int_> seed = as_integer(value);
  if (!seed || *seed < py::int_(0)) refuse("the seed", value, "an integer from 0 up");
  const auto bits = seed->attr("bit_length")().cast<std::size_t>();
  if (bits <= 64) return seed->cast<std::uint64_t>();
  Checksum folded;
  for (const char byte : seed->attr("to_bytes")((bits + 7) / 8, "little").cast<std::string>()) {
    folded.add(static_cast<unsigned char>(byte));
  }
  return folded.value();
}

std::uint64_t fresh_seed() {
  PYBIND11_CONSTINIT static py::gil_safe_call_once_and_store<py::object> urandom;
  urandom.call_once_and_store_result([] { return py::module_::import("os").attr("urandom"); });
  std::uint64_t seed = 0;
  const py::bytes bytes{urandom.get_stored()(sizeof seed)};
  std::memcpy(&seed, std::string_view{bytes}.data(), sizeof seed);
  return seed;
}

void to_ints(py::handle value, std::span<int> numbers, std::string_view what,
             std::string_view expected) {
  if (!py::isinstance<py::sequence>(value) || py::len_hint(value) != numbers.size()) {
    refuse(what, value, expected);
  }
  const auto items = py::reinterpret_borrow<py::sequence>(value);
  for (std::size_t place = 0; place < numbers.size(); ++place) {
    const std::optional<int> number = as<int>(py::object(items[place]));
    if (!number) refuse(what, value, expected);
    numbers[place] = *number;
  }
}

Cell to_cell(py::handle value, std::string_view what) {
  std::array<int, 2> xy{};
  to_ints(value, xy, what, "a cell: a pair of integers (x, y) on the board");
  return {xy[0], xy[1]};
}

std::optional<Cell> to_optional_cell(py::handle value, std::string_view what) {
  if (value.is_none()) return std::nullopt;
  return to_cell(value, what);
}

std::vector<Cell> to_cells(py::handle values, std::string_view what, int width, int height) {
  constexpr std::int64_t most = 1 << 25;
  const auto plenty = std::clamp<std::int64_t>(std::int64_t{width} * height, 1 << 19, most / 2) * 2;
  const std::string item = "an item of " + std::string(what);
  return to_vector(values, what, [&](py::handle value) { return to_cell(value, item); },
                   {most, static_cast<std::size_t>(plenty)});
}

py::object index_or_none(std::optional<int> index) {
  PYBIND11_CONSTINIT static py::gil_safe_call_once_and_store<py::object> type;
  type.call_once_and_store_result(
      [] { return py::module_::import("souiller._enums").attr("Index"); });
  return index ? type.get_stored()(*index) : py::none();
}

std::optional<std::size_t> length_of(py::handle value) {
  const py::ssize_t length = PyObject_Length(value.ptr());
  if (length >= 0) return length;
  PyErr_Clear();
  return std::nullopt;
}

std::size_t check_iterable(py::handle values, std::string_view what, ItemLimit limit) {
  if (!py::isinstance<py::iterable>(values) || py::isinstance<py::str>(values)) {
    refuse(what, values, "a list or another iterable");
  }
  const std::optional<std::size_t> length = length_of(values);
  if (length > limit.most) {
    throw Error(std::string(what) + " has " + std::to_string(*length) +
                " items; it must have at most " + std::to_string(limit.most) + " items");
  }
  return length ? limit.most : limit.most_without_length;
}

}  // namespace souiller::python
