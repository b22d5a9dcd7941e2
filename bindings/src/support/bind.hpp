// The parts of the module, and what they share.
#pragma once

#include <algorithm>

#include <pybind11/native_enum.h>

#include "souiller/python/without_gil.hpp"
#include "support/convert.hpp"

namespace souiller::python {

/// Gives all that is bound the docstrings and the types of the stubs, which are their one source.
void add_help(const py::module_& core);

void bind_random(py::module_& module);
void bind_snake_rules(py::module_& module);
void bind_snake_position(py::module_& module);
void bind_snake_game(py::module_& module);
void bind_snake_views(py::module_& module);
void bind_snake_levels(py::module_& module);
void bind_snake_batch(py::module_& module);
void bind_snake_tools(py::module_& module);
void bind_native_placement(py::module_& module);
void bind_snake_placement_tools(py::module_& module);
void bind_snake_states(py::module_& module);
void bind_arena_states(py::module_& module);
void bind_arena_rules(py::module_& module);
void bind_arena_snakes(py::module_& module);
void bind_arena_position(py::module_& module);
void bind_arena_game(py::module_& module);
void bind_arena_battlesnake(py::module_& module);
void bind_arena_pilots(py::module_& module);
void bind_arena_batch(py::module_& module);
void bind_tiles_layout(py::module_& module);
void bind_tiles_state(py::module_& module);
void bind_tiles_states(py::module_& module);
void bind_tiles_game(py::module_& module);
void bind_tiles_solver(py::module_& module);
void bind_tiles_views(py::module_& module);
void bind_tiles_batch(py::module_& module);

/// A class that refuses to use an instance which `__new__` made and nothing filled.
template <class Value, class... Base>
py::class_<Value, Base...> guarded_class(py::module_& module, const char* name,
                                         const auto&... extras) {
  py::class_<Value, Base...> type(module, name, extras...);
  refuse_unconstructed<Value>();
  // Pickle's two oldest protocols would make pybind11 abort. What the third gives suits them too.
  type.def("__reduce_ex__", [](const py::object& self, int protocol) {
    return py::handle(reinterpret_cast<PyObject*>(&PyBaseObject_Type))
        .attr("__reduce_ex__")(self, std::max(protocol, 2));
  });
  return type;
}

/// A class whose instances never change, so that a copy is the instance itself.
template <class Value, class... Base>
py::class_<Value, Base...> value_class(py::module_& module, const char* name,
                                       const auto&... extras) {
  auto type = guarded_class<Value, Base...>(module, name, extras...);
  type.def("__copy__", [](py::object self) { return self; });
  type.def(
      "__deepcopy__", [](py::object self, const py::object& /*memo*/) { return self; },
      py::arg("memo"));
  return type;
}

/// Gives `type` an `==` and a hash by value. Instances of different classes are never equal.
template <class Class, class Hash>
void compare_by_value(Class& type, Hash hash) {
  using Value = typename Class::type;
  type.def("__eq__", [](const py::object& self, const py::object& other) -> py::object {
    if (!py::isinstance<Value>(self) || !py::type::handle_of(self).is(py::type::handle_of(other))) {
      return py::reinterpret_borrow<py::object>(Py_NotImplemented);
    }
    return py::bool_(self.cast<const Value&>() == other.cast<const Value&>());
  });
  type.def("__hash__", hash);
}

/// Gives `type` a static `from_text`, which takes str or bytes and a source to name in errors.
template <class Class, class Read>
void read_from_text(Class& type, Read read) {
  const auto from_text = [read](const py::object& text, const py::object& source) {
    const std::string bytes = to_bytes(text, "the text");
    const std::string name = to_text(source, "the source");
    const WithoutGil released;
    return read(bytes, name);
  };
  type.def_static("from_text", from_text, py::arg("text"), py::arg("source") = "the text");
}

/// Lets `type` be pickled as what `save` returns. `load` makes the value from that again.
template <class Class, class Save, class Load>
void pickle_as(Class& type, Save save, Load load) {
  using Value = typename Class::type;
  using Saved = std::invoke_result_t<Save, const Value&>;
  type.def(py::pickle([save](const Value& value) -> py::object { return save(value); },
                      [load](const py::object& saved) {
                        if (!py::isinstance<Saved>(saved)) {
                          refuse_type("the pickled state", saved, "what __getstate__ gives");
                        }
                        return load(py::reinterpret_borrow<Saved>(saved));
                      }));
  // pybind11 aborts if it is asked to fill an instance of a bound class that derives from this one.
  const py::object fill = type.attr("__setstate__");
  type.attr("__setstate__") = py::cpp_function(
      [fill](const py::object& self, const py::object& saved) {
        if (!py::type::of<Value>().is(bound_class_of(self))) {
          refuse_type("self", self, "a new instance of just this class");
        }
        fill(self, saved);
      },
      py::is_method(type));
}

/// Adds an enumeration with the members from 0 to `last`, named by `to_string` in capitals.
template <class Enum>
void bind_enumeration(py::module_& module, const char* name, Enum last,
                      const char* base = "souiller._enums.Enumeration") {
  py::native_enum<Enum> type{module, name, base};
  for (int number = 0; number <= static_cast<int>(last); ++number) {
    const py::str lower{to_string(static_cast<Enum>(number))};
    type.value(lower.attr("upper")().cast<std::string>().c_str(), static_cast<Enum>(number));
  }
  type.finalize();
}

/// Lets the garbage collector see the Python objects that a Value holds, so that it can free
/// cycles. `for_each_object(value, see)` calls `see` with a handle, or a null one, for each
/// reference.
template <class Value, auto for_each_object>
py::custom_type_setup collectable() {
  return py::custom_type_setup([](PyHeapTypeObject* heap_type) {
    heap_type->ht_type.tp_flags |= Py_TPFLAGS_HAVE_GC;
    heap_type->ht_type.tp_traverse = [](PyObject* self, visitproc visit, void* arg) {
      int result = visit(reinterpret_cast<PyObject*>(Py_TYPE(self)), arg);
      if (!is_constructed(self)) return result;
      for_each_object(py::handle(self).cast<const Value&>(), [&](py::handle object) {
        if (result == 0 && object) result = visit(object.ptr(), arg);
      });
      return result;
    };
  });
}

}  // namespace souiller::python
