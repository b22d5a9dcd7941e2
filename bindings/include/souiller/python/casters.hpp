// The custom type casters, which give functions their Python signatures. This is all that the
// bindings use of pybind11::detail, and pybind11's manual documents it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>

#include "souiller/cell.hpp"
#include "souiller/python/errors.hpp"

namespace souiller::python {

using py::detail::const_name;

/// Whether an instance of a bound class has been given its value.
inline bool holds_value(py::handle instance) {
  return py::detail::is_holder_constructed(instance.ptr());
}

/// How a function takes a Value from Python. Specialise it with:
///
///     static constexpr auto hint = const_name("str");     its type in signatures and stubs
///     static Value from(py::handle, std::string_view what);   raises an Error that names `what`
template <class Value>
struct Argument;

/// Specialise it with `of(value)` for a type that Python gets as another, such as a tuple.
template <class Value>
struct Returned;

/// A Python object that has the type of a Value in signatures, and is not converted yet.
template <class Value>
struct Raw {
  py::object object;
  std::string_view what{};  ///< The argument's name.

  [[nodiscard]] decltype(auto) get() const { return Argument<Value>::from(object, what); }
};

/// A string as a template's argument.
template <std::size_t Length>
struct Hint {
  // NOLINTBEGIN(*-avoid-c-arrays, google-explicit-constructor)
  constexpr Hint(const char (&literal)[Length]) { std::copy_n(literal, Length, text); }
  char text[Length]{};
  // NOLINTEND(*-avoid-c-arrays, google-explicit-constructor)
};

/// A Value whose Python type is spelled so.
template <class Value, Hint Text>
struct Typed {
  Value value;
};

template <class Value>
concept IsReturned = requires(const Value& value) {
  Returned<Value>::of(value);
};

}  // namespace souiller::python

namespace pybind11::detail {

template <class Value>
struct type_caster<souiller::python::Raw<Value>> {
  using Argument = souiller::python::Argument<Value>;
  PYBIND11_TYPE_CASTER(souiller::python::Raw<Value>, Argument::hint);

  /// It takes anything, so that the function can say what is wrong, and not list its signatures.
  bool load(handle source, bool /*convert*/) {
    value.object = reinterpret_borrow<object>(source);
    if constexpr (requires { Argument::suits(source); }) return Argument::suits(source);
    return true;
  }

  static handle cast(const souiller::python::Raw<Value>& given, return_value_policy, handle) {
    return given.object.inc_ref();
  }
};

template <class Value, souiller::python::Hint Text>
struct type_caster<souiller::python::Typed<Value, Text>> {
  static constexpr auto name = const_name(Text.text);

  static handle cast(const souiller::python::Typed<Value, Text>& as, return_value_policy, handle) {
    return make_caster<Value>::cast(as.value, return_value_policy::copy, {});
  }
};

template <souiller::python::IsReturned Value>
struct type_caster<Value> {
  using Returned = souiller::python::Returned<Value>;
  using Other = make_caster<decltype(Returned::of(std::declval<Value>()))>;
  static constexpr auto name = Other::name;

  static handle cast(const Value& value, return_value_policy, handle) {
    return Other::cast(Returned::of(value), return_value_policy::move, {});
  }
};

}  // namespace pybind11::detail
