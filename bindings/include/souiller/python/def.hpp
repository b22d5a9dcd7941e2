// Binds functions and classes. Each argument is converted by its Argument, so that a signature has
// real types, and a bad argument gets an Error that names its keyword.
#pragma once

#include <functional>
#include <type_traits>

#include <pybind11/native_enum.h>

#include "souiller/python/arguments.hpp"

namespace souiller::python {

using py::literals::operator""_a;

using ObjectVisitor = std::function<void(py::handle)>;

/// Lets the garbage collector free cycles through a Value. Specialise it with `each(value, visit)`,
/// which calls `visit` for each reference to a Python object that the value holds.
template <class Value>
struct PythonObjects {};

template <class Value>
concept HoldsPython = requires(const Value& value, const ObjectVisitor& visit) {
  PythonObjects<Value>::each(value, visit);
};

template <class Value>
void for_each_python_object([[maybe_unused]] const Value& value,
                            [[maybe_unused]] const ObjectVisitor& visit) {
  if constexpr (HoldsPython<Value>) PythonObjects<Value>::each(value, visit);
}

/// Whether stepping or copying the value needs the GIL.
template <class Value>
bool calls_python(const Value& value) {
  bool has_any = false;
  python::for_each_python_object(value, [&](py::handle object) { has_any = has_any || object; });
  return has_any;
}

/// A copy of any value as a Python object.
template <class Value>
py::object to_object(const Value& value) {
  if constexpr (std::derived_from<Value, py::object>) {
    return value;
  } else {
    return py::cast(value, py::return_value_policy::copy);
  }
}

/// What pybind11 passes for a parameter. It must see `py::kwargs` as itself.
template <class Parameter>
using Passed = std::conditional_t<std::same_as<Parameter, py::kwargs>, py::kwargs, Raw<Parameter>>;

template <>
struct Argument<py::kwargs> {
  static py::kwargs from(py::handle given, std::string_view /*what*/) {
    return py::reinterpret_borrow<py::kwargs>(given);
  }
};

inline py::handle object_of(const py::kwargs& keywords) { return keywords; }
template <class Value>
py::handle object_of(const Raw<Value>& given) {
  return given.object;
}

/// What pybind11 calls in place of `function`. There is one type of it for each signature.
template <class Result, class... Parameters, std::size_t... Places>
auto with_converted_arguments(std::function<Result(Parameters...)> function,
                              std::vector<std::string_view> names,
                              std::index_sequence<Places...> /*places*/) {
  names.resize(sizeof...(Parameters), "an argument");
  return [function = std::move(function), names = std::move(names)](
             const Passed<std::decay_t<Parameters>>&... given) -> std::decay_t<Result> {
    // Braces convert from left to right.
    std::tuple<Converted<std::decay_t<Parameters>>...> values{
        from_python<std::decay_t<Parameters>>(python::object_of(given), names[Places])...};
    return std::apply(function, std::move(values));
  };
}

/// The same, with the names of the `py::arg`s among `extras`.
template <class Function>
auto with_casters(Function function, const auto&... extras) {
  std::vector<std::string_view> names;
  [[maybe_unused]] const auto add_name = [&]<class Extra>(const Extra& extra) {
    if constexpr (std::derived_from<Extra, py::arg>) names.emplace_back(extra.name);
  };
  (add_name(extras), ...);
  return [&]<class Result, class... Parameters>(std::function<Result(Parameters...)> erased) {
    return python::with_converted_arguments(std::move(erased), std::move(names),
                                            std::index_sequence_for<Parameters...>{});
  }(std::function{std::move(function)});
}

/// Adds a function. `extras` are pybind11's, with a `py::arg` for each parameter.
template <class Function>
void def(py::module_& module, const char* name, Function function, const char* doc,
         const auto&... extras) {
  module.def(name, python::with_casters(std::move(function), extras...), doc, extras...);
}

/// Adds a function that lists these names, each with the type of a `Name`.
template <class Name>
void def_names(py::module_& module, const char* name, const auto& names, const char* doc) {
  std::vector<Name> all;
  all.reserve(names.size());
  for (const std::string_view each : names) all.push_back({std::string(each)});
  def(
      module, name, [all] { return all; }, doc);
}

/// Users import a compiled module's names from the package round it.
inline py::object public_name_of(const py::module_& module) {
  return module.attr("__name__").attr("replace")("._core", "");
}

/// Adds an enumeration with the members from 0 to `last`, named by `to_string` in capitals.
template <class Enum>
void bind_enumeration(py::module_& module, const char* name, Enum last, const char* doc,
                      const char* base = "souiller._enums.Enumeration") {
  py::native_enum<Enum> type{module, name, base, doc};
  for (int number = 0; number <= static_cast<int>(last); ++number) {
    const py::str lower{to_string(static_cast<Enum>(number))};
    type.value(lower.attr("upper")().cast<std::string>().c_str(), static_cast<Enum>(number));
  }
  type.finalize();
  module.attr(name).attr("__module__") = public_name_of(module);
}

/// A `py::class_` whose functions are bound as by `def`.
template <class Value, class... Options>
class Class {
 public:
  Class(py::module_& module, const char* name, const char* doc)
      : type_(module, name, doc, py::custom_type_setup(&make_collectable)) {
    if (name[0] != '_') type_.attr("__module__") = public_name_of(module);
    // Pickle's two oldest protocols would make pybind11 abort. What the third gives suits them too.
    const auto reduce = [](const py::object& self, int protocol) {
      return Typed<py::object, "typing.Any">{
          py::handle(reinterpret_cast<PyObject*>(&PyBaseObject_Type))
              .attr("__reduce_ex__")(self, std::max(protocol, 2))};
    };
    method("__reduce_ex__", reduce, "", "protocol"_a);
  }

  template <class Function>
  Class& constructor(Function function, const char* doc, const auto&... extras) {
    type_.def(py::init(python::with_casters(std::move(function), extras...)), doc, extras...);
    return *this;
  }

  template <class Function>
  Class& method(const char* name, Function function, const char* doc = "", const auto&... extras) {
    type_.def(name, python::with_casters(with_self(function), "self"_a, extras...), doc, extras...);
    return *this;
  }

  template <class Function>
  Class& static_method(const char* name, Function function, const char* doc,
                       const auto&... extras) {
    type_.def_static(name, python::with_casters(std::move(function), extras...), doc, extras...);
    return *this;
  }

  /// It can't be assigned. `get` is a member, or a function of the value.
  template <class Get>
  Class& property(const char* name, Get get, const char* doc) {
    const auto copy = [get](const Value& self) { return std::invoke(get, self); };
    type_.def_property_readonly(name, python::with_casters(copy, "self"_a), doc);
    return *this;
  }

  /// The format is Python's, and `{0}` is the instance.
  Class& repr(const char* format) {
    return method("__repr__", [format](const Raw<Value>& self) {
      static_cast<void>(self.get());
      return py::str(format).format(self.object);
    });
  }

  /// By the value's `==`. Instances of different classes are never equal.
  Class& comparable() {
    const auto equal =
        [](const Raw<Value>& self, const py::object& other) -> Typed<py::object, "bool"> {
      const Value& own = self.get();
      if (!py::type::handle_of(self.object).is(py::type::handle_of(other))) {
        return {py::reinterpret_borrow<py::object>(Py_NotImplemented)};
      }
      return {py::bool_(own == from_python<Value>(other, "other"))};
    };
    return method("__eq__", equal, "", "other"_a);
  }

  /// For a value that never changes: it compares and hashes, and a copy is the instance itself.
  template <class Hash>
  Class& immutable(Hash hash) {
    const auto same = [](const Raw<Value>& self, const py::object& /*memo*/) { return self; };
    return comparable()
        .method("__hash__", [hash](const Value& self) { return std::invoke(hash, self); })
        .method("__copy__", [](const Raw<Value>& self) { return self; })
        .method("__deepcopy__", same, "", "memo"_a);
  }

  /// It is pickled as what `save(value)` returns. `load` takes that back, as its one argument.
  template <class Save, class Load>
  Class& pickled(Save save, Load load) {
    const auto get = [saver = python::with_casters(with_self(save), "self"_a)](
                         const py::object& self) { return python::to_object(saver({self})); };
    const auto make = [loader = python::with_casters(load, py::arg("the pickled state"))](
                          const py::object& saved) { return loader({saved}); };
    type_.def(py::pickle(get, make));
    // pybind11 aborts if it is asked to fill an instance of a bound class that derives from this.
    const py::object fill = type_.attr("__setstate__");
    const auto set = [fill](const py::object& self, const py::object& saved) {
      const py::type own = py::type::of<Value>();
      bool is_own = py::isinstance(self, own);
      for (const py::handle derived : own.attr("__subclasses__")()) {
        const bool is_bound = derived.attr("__module__").equal(own.attr("__module__"));
        is_own = is_own && !(is_bound && py::isinstance(self, derived));
      }
      if (!is_own) refuse_type("self", self, "a new instance of just this class");
      fill(self, saved);
    };
    type_.attr("__setstate__") = py::cpp_function(set, py::is_method(type_));
    return *this;
  }

  /// It is pickled as these properties, which are the arguments of `make`.
  template <class... Parameters, class... Names>
  Class& pickled_as(Value (*make)(Parameters...), Names... names) {
    return pickled(
        [=](const Raw<Value>& self) { return py::make_tuple(self.object.attr(names)...); },
        [=](const std::tuple<std::decay_t<Parameters>...>& all) { return std::apply(make, all); });
  }

  [[nodiscard]] py::class_<Value, Options...>& type() { return type_; }

 private:
  static auto with_self(auto function) { return function; }

  template <class Result, class Owner, class... Parameters>
  static auto with_self(Result (Owner::*member)(Parameters...) const) {
    return std::function<Result(const Value&, Parameters...)>{member};
  }

  template <class Result, class Owner, class... Parameters>
  static auto with_self(Result (Owner::*member)(Parameters...)) {
    return std::function<Result(Value&, Parameters...)>{member};
  }

  static void make_collectable([[maybe_unused]] PyHeapTypeObject* heap_type) {
    if constexpr (HoldsPython<Value>) {
      heap_type->ht_type.tp_flags |= Py_TPFLAGS_HAVE_GC;
      heap_type->ht_type.tp_traverse = [](PyObject* self, visitproc visit, void* arg) {
        int result = visit(reinterpret_cast<PyObject*>(Py_TYPE(self)), arg);
        if (!holds_value(self)) return result;
        PythonObjects<Value>::each(py::handle(self).cast<const Value&>(), [&](py::handle object) {
          if (result == 0 && object) result = visit(object.ptr(), arg);
        });
        return result;
      };
    }
  }

  py::class_<Value, Options...> type_;
};

}  // namespace souiller::python
