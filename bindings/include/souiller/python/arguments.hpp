// Python values as C++ arguments. Each refusal is an Error that names the argument and its value.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include <pybind11/stl.h>

#include "souiller/checksum.hpp"
#include "souiller/detail/names.hpp"
#include "souiller/python/casters.hpp"

namespace souiller::python {

/// The argument, converted. A bound class gives a reference to the object in Python.
template <class Value>
decltype(auto) from_python(py::handle given, std::string_view what) {
  return Argument<Value>::from(given, what);
}

template <class Value>
using Converted = decltype(Argument<Value>::from({}, {}));

/// By default, an instance of a bound class.
template <class Value>
struct Argument {
  static constexpr auto hint = const_name<Value>();

  static Value& from(py::handle given, std::string_view what) {
    static const py::handle type = py::type::of<Value>();
    if (PyObject_TypeCheck(given.ptr(), reinterpret_cast<PyTypeObject*>(type.ptr())) == 0) {
      const py::str name = py::str("an instance of {0.__module__}.{0.__name__}").format(type);
      refuse_type(what, given, std::string(name));
    }
    // pybind11 would hand over the raw memory of an instance that only `__new__` has made.
    if (!holds_value(given)) throw py::type_error("this instance was never initialised");
    return given.cast<Value&>();
  }
};

template <>
struct Argument<py::object> {
  static constexpr auto hint = const_name("object");
  static py::object from(py::handle given, std::string_view /*what*/) {
    return py::reinterpret_borrow<py::object>(given);
  }
};

template <class Value>
struct Argument<Raw<Value>> {
  static constexpr auto hint = Argument<Value>::hint;
  static Raw<Value> from(py::handle given, std::string_view what) {
    return {py::reinterpret_borrow<py::object>(given), what};
  }
};

template <class Value, Hint Text>
struct Argument<Typed<Value, Text>> {
  static constexpr auto hint = const_name(Text.text);
  static Typed<Value, Text> from(py::handle given, std::string_view what) {
    return {from_python<Value>(given, what)};
  }
};

/// An instance of a bound class. Anything else goes on to the function's next overload.
template <class Value>
struct IfInstance {
  const Value& value;
};

template <class Value>
struct Argument<IfInstance<Value>> {
  static constexpr auto hint = Argument<Value>::hint;
  static bool suits(py::handle given) { return py::isinstance<Value>(given); }
  static IfInstance<Value> from(py::handle given, std::string_view what) {
    return {from_python<Value>(given, what)};
  }
};

/// An instance of a bound class, or the name of a built-in one.
template <class Value, Value (*Named)(std::string_view)>
struct OrName : Value {};

template <class Value, Value (*Named)(std::string_view)>
struct Argument<OrName<Value, Named>> {
  static constexpr auto hint = const_name<Value>() + const_name(" | str");
  static OrName<Value, Named> from(py::handle given, std::string_view what) {
    if (py::isinstance<py::str>(given)) return {Named(utf8_of(given))};
    return {from_python<Value>(given, what)};
  }
};

/// Python's and NumPy's integers, but no bool or float.
inline std::optional<py::int_> as_integer(py::handle value) {
  if (py::isinstance<py::bool_>(value)) return std::nullopt;
  auto integer = py::reinterpret_steal<py::int_>(PyNumber_Index(value.ptr()));
  if (integer) return integer;
  if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw py::error_already_set();
  PyErr_Clear();
  return std::nullopt;
}

template <std::integral Integer>
std::optional<Integer> as_number(py::handle value) {
  const std::optional<py::int_> integer = as_integer(value);
  if (!integer) return std::nullopt;
  int overflow = 0;
  const auto number = PyLong_AsLongLongAndOverflow(integer->ptr(), &overflow);
  if (overflow != 0 || !std::in_range<Integer>(number)) return std::nullopt;
  return static_cast<Integer>(number);
}

template <std::integral Integer>
struct Argument<Integer> {
  static constexpr auto hint = const_name("typing.SupportsIndex");
  static Integer from(py::handle given, std::string_view what) {
    if (const auto number = as_number<Integer>(given)) return *number;
    const std::string size = " of at most " + std::to_string(sizeof(Integer) * 8) + " bits";
    refuse(what, given, as_integer(given) ? "an integer" + size : "an integer");
  }
};

/// A `std::uint64_t` is a seed: any integer from 0 up. A wider one is hashed down to 64 bits.
template <>
struct Argument<std::uint64_t> {
  static constexpr auto hint = Argument<int>::hint;
  static std::uint64_t from(py::handle given, std::string_view what) {
    const std::optional<py::int_> seed = as_integer(given);
    if (!seed || *seed < py::int_(0)) refuse(what, given, "an integer from 0 up");
    const auto bits = seed->attr("bit_length")().cast<std::size_t>();
    if (bits <= 64) return seed->cast<std::uint64_t>();
    Checksum folded;
    for (const char byte : seed->attr("to_bytes")((bits + 7) / 8, "little").cast<std::string>()) {
      folded.add(static_cast<unsigned char>(byte));
    }
    return folded.value();
  }
};

template <>
struct Argument<bool> {
  static constexpr auto hint = const_name("bool");
  static bool from(py::handle given, std::string_view what) {
    const std::optional<int> number = as_number<int>(given);
    const bool is_bool = (number && (*number == 0 || *number == 1)) ||
                         py::isinstance<py::bool_>(given) ||
                         py::isinstance(given, py::module_::import("numpy").attr("bool_"));
    if (!is_bool) refuse(what, given, "True or False");
    return number ? number == 1 : given.cast<bool>();
  }
};

template <>
struct Argument<double> {
  static constexpr auto hint = const_name("typing.SupportsFloat");
  static double from(py::handle given, std::string_view what) {
    if (!py::hasattr(given, "__float__")) refuse(what, given, "a number");
    return py::float_(py::reinterpret_borrow<py::object>(given));
  }
};

template <>
struct Argument<std::string> {
  static constexpr auto hint = const_name("str");
  static std::string from(py::handle given, std::string_view what) {
    if (!py::isinstance<py::str>(given)) refuse(what, given, "a string");
    return utf8_of(given);
  }
};

template <>
struct Argument<std::string_view> : Argument<std::string> {};

/// The content of a file: bytes as they are, or a string as UTF-8.
struct Text : std::string {};

template <>
struct Argument<Text> {
  static constexpr auto hint = const_name("str | bytes");
  static Text from(py::handle given, std::string_view what) {
    const bool is_bytes = py::isinstance<py::bytes>(given) || py::isinstance<py::bytearray>(given);
    return {is_bytes ? given.cast<std::string>() : from_python<std::string>(given, what)};
  }
};

/// The base of the Argument of an enumeration that is given by the names of its `to_string`.
template <auto Last, Hint Literal>
struct NamedArgument {
  using Enum = decltype(Last);
  static constexpr auto hint = const_name(Literal.text);
  static Enum from(py::handle given, std::string_view what) {
    std::array<std::string_view, static_cast<std::size_t>(Last) + 1> names;
    for (std::size_t at = 0; at < names.size(); ++at) names[at] = to_string(static_cast<Enum>(at));
    const std::string name = from_python<std::string>(given, what);
    return static_cast<Enum>(detail::index_of_name(what, name, names));
  }
};

template <class Value>
struct Argument<std::optional<Value>> {
  static constexpr auto hint = Argument<Value>::hint + const_name(" | None");
  static std::optional<Value> from(py::handle given, std::string_view what) {
    if (given.is_none()) return std::nullopt;
    return Value{from_python<Value>(given, what)};
  }
};

template <class... Items>
struct Argument<std::tuple<Items...>> {
  static constexpr auto hint = const_name("tuple[typing.Any, ...]");
  static std::tuple<Items...> from(py::handle given, std::string_view what) {
    if (!py::isinstance<py::tuple>(given) || py::len(given) != sizeof...(Items)) {
      refuse_type(what, given, "a tuple of " + std::to_string(sizeof...(Items)));
    }
    const auto items = py::reinterpret_borrow<py::tuple>(given);
    return [&]<std::size_t... Places>(std::index_sequence<Places...> /*places*/) {
      return std::tuple<Items...>{Items(from_python<Items>(py::object(items[Places]), what))...};
    }
    (std::index_sequence_for<Items...>{});
  }
};

/// `len(value)`, if it has one.
inline std::optional<std::size_t> length_of(py::handle value) {
  const py::ssize_t length = PyObject_Length(value.ptr());
  if (length >= 0) return length;
  PyErr_Clear();
  return std::nullopt;
}

/// How many items an iterable may have.
struct ItemLimit {
  std::size_t most;
  std::size_t most_without_length = most;  ///< An endless one is refused only after so many.
};

/// Converts each item of any iterable, and answers Ctrl-C meanwhile.
template <class Convert>
auto to_vector(py::handle values, std::string_view what, ItemLimit limit, Convert convert) {
  if (!py::isinstance<py::iterable>(values) || py::isinstance<py::str>(values)) {
    refuse(what, values, "a list or another iterable");
  }
  const std::optional<std::size_t> length = length_of(values);
  if (length > limit.most) {
    throw Error(std::string(what) + " has " + std::to_string(*length) +
                " items; it must have at most " + std::to_string(limit.most) + " items");
  }
  const std::size_t most = length ? limit.most : limit.most_without_length;
  const std::string item = "an item of " + std::string(what);
  std::vector<std::decay_t<decltype(convert(values, item))>> items;
  for (const py::handle value : values) {
    if (items.size() == most) refuse(what, values, "at most " + std::to_string(most) + " items");
    items.push_back(convert(value, item));
    check_signals();
  }
  return items;
}

/// The items of an iterable argument that has a limit of its own.
template <class Item>
std::vector<Item> items_of(const Raw<std::vector<Item>>& given, ItemLimit limit) {
  return to_vector(given.object, given.what, limit, &Argument<Item>::from);
}

/// The limit of any other.
template <class Item>
inline constexpr ItemLimit most_items{1U << 25, 1U << 20};

template <class Item>
struct Argument<std::vector<Item>> {
  static constexpr auto hint =
      const_name("collections.abc.Iterable[") + Argument<Item>::hint + const_name("]");
  static std::vector<Item> from(py::handle given, std::string_view what) {
    return to_vector(given, what, most_items<Item>, &Argument<Item>::from);
  }
};

/// Fills `numbers` from a sequence of just so many integers.
inline void to_ints(py::handle given, std::span<int> numbers, std::string_view what,
                    std::string_view expected) {
  if (!py::isinstance<py::sequence>(given) || py::len_hint(given) != numbers.size()) {
    refuse(what, given, expected);
  }
  const auto items = py::reinterpret_borrow<py::sequence>(given);
  for (std::size_t place = 0; place < numbers.size(); ++place) {
    const std::optional<int> number = as_number<int>(py::object(items[place]));
    if (!number) refuse(what, given, expected);
    numbers[place] = *number;
  }
}

/// The base of the Argument of a struct of so many integers.
template <class Value, std::size_t Count, Hint Expected>
struct IntegersArgument {
  static constexpr auto hint = const_name("collections.abc.Sequence[typing.SupportsIndex]");
  static Value from(py::handle given, std::string_view what) {
    std::array<int, Count> numbers{};
    to_ints(given, numbers, what, Expected.text);
    return std::apply([](auto... each) { return Value{each...}; }, numbers);
  }
};

template <>
struct Argument<Cell>
    : IntegersArgument<Cell, 2, "a cell: a pair of integers (x, y) on the board"> {};

template <>
struct Returned<Cell> {
  static std::tuple<int, int> of(Cell cell) { return {cell.x, cell.y}; }
};

}  // namespace souiller::python
