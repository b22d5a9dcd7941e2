// Classes that are made from keywords, such as a game's rules. One table of their fields gives
// their constructor, properties, `replace`, repr, pickles, `==` and hash.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <utility>

#include "support/bind.hpp"

namespace souiller::python {

struct CopyToPython {
  py::object operator()(const auto& member) const {
    return py::cast(member, py::return_value_policy::copy);
  }
};

template <class Value>
struct Field {
  /// An `int` or a `bool`.
  template <class T>
  Field(const char* keyword, T Value::*member)
      : Field(keyword, member, [keyword](py::handle given) {
          if constexpr (std::same_as<T, bool>) {
            return to_bool(given, keyword);
          } else {
            return to_int(given, keyword);
          }
        }) {}

  /// `from_python` may also take the value, with the fields that come before this one.
  template <class T, class FromPython, class ToPython = CopyToPython>
  Field(const char* keyword, T Value::*member, FromPython from_python, ToPython to_python = {})
      : name(keyword),
        get([=](const Value& value) { return to_python(value.*member); }),
        set([=](Value& value, py::handle given) {
          if constexpr (std::invocable<FromPython, py::handle>) {
            value.*member = from_python(given);
          } else {
            value.*member = from_python(given, value);
          }
        }) {}

  const char* name;
  std::function<py::object(const Value&)> get;
  std::function<void(Value&, py::handle)> set;
};

/// The field as a keyword's value, which can be hashed.
template <class Value>
py::object keyword_of(const Field<Value>& field, const Value& value) {
  const py::object got = field.get(value);
  return py::isinstance<py::list>(got) ? py::tuple(got) : got;
}

template <std::size_t>
using Keyword = const py::object&;

/// `Before` are the places of the fields that may be given by position. `After` count the others.
template <class Class, class Value, std::size_t Count, class Check, std::size_t... Before,
          std::size_t... After>
void bind_constructor(Class& type, const std::array<Field<Value>, Count>& fields, Check check,
                      std::index_sequence<Before...> /*before*/,
                      std::index_sequence<After...> /*after*/) {
  const auto make = [=](Keyword<Before>... first, Keyword<After>... rest) {
    const std::array<py::handle, Count> given{first..., rest...};
    Value value;
    for (std::size_t at = 0; at < Count; ++at) fields[at].set(value, given[at]);
    return Value{check(std::move(value))};
  };
  const auto argument = [&](std::size_t at) {
    return py::arg(fields[at].name) = keyword_of(fields[at], Value{});
  };
  type.def(py::init(make), argument(Before)..., py::kw_only(),
           argument(sizeof...(Before) + After)...);
}

/// The first `Positional` fields may be given by position. `check` refuses or tidies a new value.
/// The repr leaves out the fields that are as in `usual`.
template <std::size_t Positional, class Class, class Value, std::size_t Count,
          class Check = std::identity>
void bind_fields(Class& type, const std::array<Field<Value>, Count>& fields, Value usual,
                 Check check = {}) {
  bind_constructor(type, fields, check, std::make_index_sequence<Positional>{},
                   std::make_index_sequence<Count - Positional>{});
  for (const Field<Value>& field : fields) type.def_property_readonly(field.name, field.get);

  const auto fields_of = [=](const Value& value) {
    py::dict keywords;
    for (const Field<Value>& field : fields) keywords[field.name] = keyword_of(field, value);
    return keywords;
  };
  const auto make = [=](const py::dict& keywords) {
    const py::dict known = fields_of(usual);
    for (const auto& [name, value] : keywords) {
      if (known.contains(name)) continue;
      refuse("a keyword", name, "one of " + py::str(", ").attr("join")(known).cast<std::string>());
    }
    return py::type::of<Value>()(**keywords).template cast<Value>();
  };
  type.def("replace", [=](const Value& self, const py::kwargs& changes) {
    const py::dict keywords = fields_of(self);
    keywords.attr("update")(changes);
    return make(keywords);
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
