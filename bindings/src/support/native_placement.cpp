#include "support/native_placement.hpp"

#include <bit>
#include <memory>
#include <string>

#include "souiller/error.hpp"
#include "support/bind.hpp"

namespace souiller::python {

NativePlacement::NativePlacement(const py::object& function)
    : owner_(new py::object{function},
             [](const py::object* owner) {
               const py::gil_scoped_acquire gil;  // A batch's worker may drop the last copy.
               delete owner;
             }),
      function_(std::bit_cast<Function>(py::module_::import("souiller._native")
                                            .attr("address_of")(function)
                                            .cast<std::uintptr_t>())) {}

void NativePlacement::fail_bad_index(int index, int cell_count) {
  throw Error("the placement's answer is " + std::to_string(index) +
              "; it must be a cell's index, from 0 to " + std::to_string(cell_count - 1) +
              ", or -1 for no cell");
}

void bind_native_placement(py::module_& module) {
  const auto address_of = [](const NativePlacement& self) {
    return std::bit_cast<std::uintptr_t>(self.function());
  };
  const auto name_of = [](const NativePlacement& self) {
    return py::getattr(self.owner(), "__name__", py::str("native"));
  };
  auto type = value_class<NativePlacement>(module, "NativePlacement");
  type.def(py::init<py::object>(), py::arg("function"))
      .def_property_readonly("name", name_of)
      .def("__repr__",
           [=](const NativePlacement& self) {
             return py::str("<NativePlacement {}>").format(name_of(self));
           })
      .def("__getstate__", [](const NativePlacement& /*self*/) {
        throw Error("a NativePlacement can't be pickled: it is an address in this process");
      });
  compare_by_value(type, address_of);
}

}  // namespace souiller::python
