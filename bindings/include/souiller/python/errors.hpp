// How a binding refuses bad data: with the package's `souiller.Error`.
#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

#include <pybind11/pybind11.h>

#include "souiller/error.hpp"

namespace souiller::python {

namespace py = pybind11;

/// A name of one of the package's own modules.
inline py::object from_package(const char* module, const char* name) {
  return py::module_::import(module).attr(name);
}

/// A lone surrogate, as in the name of some files, is written as its number.
inline std::string utf8_of(py::handle text) {
  const auto bytes = py::reinterpret_steal<py::bytes>(
      PyUnicode_AsEncodedString(text.ptr(), "utf-8", "backslashreplace"));
  if (!bytes) throw py::error_already_set();
  return bytes;
}

inline std::string refusal(std::string_view what, py::handle value, std::string_view expected) {
  const std::string shown = utf8_of(from_package("souiller._errors", "short_repr")(value));
  return std::string(what) + " is " + shown + "; it must be " + std::string(expected);
}

/// Raises the Error "`what` is `value`; it must be `expected`".
[[noreturn]] inline void refuse(std::string_view what, py::handle value,
                                std::string_view expected) {
  throw Error(refusal(what, value, expected));
}

/// The same, as an Error that is also a TypeError.
[[noreturn]] inline void refuse_type(std::string_view what, py::handle value,
                                     std::string_view expected) {
  py::set_error(from_package("souiller._errors", "WrongTypeError"),
                py::str(refusal(what, value, expected)));
  throw py::error_already_set();
}

/// Raises KeyboardInterrupt after Ctrl-C. Needs the GIL.
inline void check_signals() {
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

/// Makes each C++ Error of this extension module a `souiller.Error`.
inline void translate_errors() {
  // NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 sets the signature.
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      if (thrown) std::rethrow_exception(thrown);
    } catch (const Error& error) {
      const py::object type = from_package("souiller._errors", "Error");
      const py::object raised = type(error.what());
      if (error.newer_version()) raised.attr("newer_version") = true;
      py::set_error(type, raised);
    }
  });
}

}  // namespace souiller::python
