// Classes that are made from keywords, such as a game's rules.
#pragma once

#include <string>

#include "support/bind.hpp"

namespace souiller::python {

template <class Value>
Value from_fields(const py::dict& fields, const py::dict& known) {
  for (const auto& [name, value] : fields) {
    if (!known.contains(name)) {
      refuse("a keyword", name, "one of " + py::str(", ").attr("join")(known).cast<std::string>());
    }
  }
  return py::type::of<Value>()(**fields).template cast<Value>();
}

/// Gives `type` its `replace`, repr, pickles, `==` and hash. `fields_of` gives the keywords that
/// make a value again, and the repr leaves out those that are as in `usual`.
template <class Class, class Value>
void bind_fields(Class& type, py::dict (*fields_of)(const Value&), Value usual) {
  const auto make = [=](const py::dict& fields) {
    return from_fields<Value>(fields, fields_of(usual));
  };
  type.def("replace", [=](const Value& self, const py::kwargs& changes) {
    const py::dict fields = fields_of(self);
    fields.attr("update")(changes);
    return make(fields);
  });
  type.def("__repr__", [=](const Value& self) {
    const py::dict defaults = fields_of(usual);
    const py::object shorten = py::module_::import("reprlib").attr("repr");
    py::list shown;
    for (const auto& [name, value] : fields_of(self)) {
      if (!value.equal(defaults[name])) shown.append(py::str("{}={}").format(name, shorten(value)));
    }
    return py::str("{}({})").format(py::type::of<Value>().attr("__name__"),
                                    py::str(", ").attr("join")(shown));
  });
  pickle_as(type, fields_of, make);
  compare_by_value(type, [=](const Value& self) {
    return py::hash(py::tuple(fields_of(self).attr("values")()));
  });
}

}  // namespace souiller::python
