// All that the bindings use of pybind11::detail, which any minor release may change. So
// pyproject.toml pins the one that is tested. Nothing here has a public twin that costs as little.
#pragma once

#include <cstdlib>
#include <span>
#include <string>
#include <string_view>
#include <tuple>

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

namespace souiller::python {

namespace py = pybind11;

/// Raises an Error that is also a TypeError: "`what` is `value`; it must be `expected`".
[[noreturn]] void refuse_type(std::string_view what, py::handle value, std::string_view expected);

/// Specialise it for a bound class, with `what` and `expected`, before any function takes that
/// class. An argument of another type then gets `refuse_type`, and not a list of C++ signatures.
template <class Value>
struct Argument;

/// Specialise it with `of(value)`, which gives a std::tuple, for a type that Python gets as one.
template <class Value>
struct AsTuple;

/// Whether an instance of a bound class holds a value yet.
inline bool is_constructed(PyObject* instance) {
  return py::detail::is_holder_constructed(instance);
}

/// The first bound class among the object's class and its bases; null if there is none.
inline py::handle bound_class_of(py::handle object) {
  const auto& bases = py::detail::all_type_info(Py_TYPE(object.ptr()));
  return bases.empty() ? nullptr : reinterpret_cast<PyObject*>(bases.front()->type);
}

/// pybind11 would allocate an instance that only `__new__` has made, and hand over the raw memory.
template <class Value>
void refuse_unconstructed() {
  py::detail::get_type_info(typeid(Value))->operator_new = [](std::size_t /*bytes*/) -> void* {
    throw py::type_error("this instance was never initialised");
  };
}

/// pybind11 owns a function's docstring, and frees it with `std::free`.
inline void set_function_doc(py::handle function, const std::string& doc) {
  PyMethodDef* const method = reinterpret_cast<PyCFunctionObject*>(function.ptr())->m_ml;
  std::free(const_cast<char*>(method->ml_doc));  // NOLINT(*-const-cast)
  method->ml_doc = PYBIND11_COMPAT_STRDUP(doc.c_str());
}

inline constexpr int aligned_array_flag = py::detail::npy_api::NPY_ARRAY_ALIGNED_;

/// A new C-ordered array, at half the cost of py::array's constructor. With a `base`, it is a view
/// of that array's memory, from `offset` bytes on.
inline py::array new_array(const py::dtype& dtype, std::span<const py::ssize_t> shape,
                           const py::array* base = nullptr, std::size_t offset = 0) {
  const auto& numpy = py::detail::npy_api::get();
  // NOLINTBEGIN(*-const-cast): NumPy's signature is older than const.
  auto array = py::reinterpret_steal<py::array>(numpy.PyArray_NewFromDescr_(
      numpy.PyArray_Type_, dtype.inc_ref().ptr(), static_cast<int>(shape.size()),
      const_cast<py::ssize_t*>(shape.data()), nullptr,
      base == nullptr ? nullptr : static_cast<std::byte*>(const_cast<void*>(base->data())) + offset,
      base == nullptr ? 0 : py::detail::npy_api::NPY_ARRAY_WRITEABLE_, nullptr));
  // NOLINTEND(*-const-cast)
  if (!array) throw py::error_already_set();
  if (base != nullptr) numpy.PyArray_SetBaseObject_(array.ptr(), base->inc_ref().ptr());
  return array;
}

template <class Value>
concept NamedArgument = requires {
  Argument<Value>::what;
};

template <class Value>
concept LeavesAsTuple = requires(const Value& value) {
  AsTuple<Value>::of(value);
};

}  // namespace souiller::python

namespace pybind11::detail {

template <souiller::python::NamedArgument Value>
class type_caster<Value> : public type_caster_base<Value> {
 public:
  /// pybind11 first tries each overload without `convert`, so only its last try is refused.
  bool load(handle source, bool convert) {
    using Names = souiller::python::Argument<Value>;
    if (!source.is_none() && type_caster_base<Value>::load(source, convert)) return true;
    if (convert) souiller::python::refuse_type(Names::what, source, Names::expected);
    return false;
  }
};

template <souiller::python::LeavesAsTuple Value>
class type_caster<Value> {
  using Fields = souiller::python::AsTuple<Value>;
  using TupleCaster = make_caster<decltype(Fields::of(std::declval<Value>()))>;

 public:
  static constexpr auto name = TupleCaster::name;

  static handle cast(const Value& value, return_value_policy policy, handle parent) {
    return TupleCaster::cast(Fields::of(value), policy, parent);
  }
};

}  // namespace pybind11::detail
