// The bindings take plain objects, so that they can name a bad argument. pybind11 would show each
// as "object"; this puts the stubs' types in their place. Names and defaults stay pybind11's.
#include <initializer_list>
#include <string>

#include "support/bind.hpp"

namespace souiller::python {
namespace {

struct Help {
  std::initializer_list<const char*> path;  ///< From the module to the member.
  const char* doc;
  const char* result;
  std::initializer_list<std::pair<const char*, const char*>> parameters;
};

std::string with_types(std::string signatures, const Help& help) {
  for (const auto& [name, type] : help.parameters) {
    for (const std::string before : {"(", " "}) {
      const std::string label = before + name + ": ";
      const std::size_t at = signatures.find(label + "object");
      if (at != std::string::npos) signatures.replace(at + label.size(), 6, type);
    }
  }
  signatures.erase(signatures.find_last_not_of('\n') + 1);
  const std::size_t arrow = signatures.rfind(") -> ");
  return signatures.substr(0, arrow) + ") -> " + help.result;
}

void add_help_to(const py::object& member, const Help& help) {
  const py::object function = py::getattr(member, "__func__", member);
  if (PyCFunction_Check(function.ptr()) == 0) {
    const std::string type = help.result;
    member.attr("__doc__") = (type.empty() ? "" : type + ": ") + help.doc;
    return;
  }
  const auto signatures = function.attr("__doc__").cast<std::string>();
  set_function_doc(function, with_types(signatures, help) + "\n\n" + help.doc);
}

}  // namespace

void add_help(const py::module_& core) {
  for (const Help& help : std::initializer_list<Help>{
#include "help.inc"
       }) {
    py::object member = core;
    for (const char* name : help.path) member = py::getattr(member, name, py::none());
    if (!member.is_none()) add_help_to(member, help);  // The package adds a few in Python.
  }
}

}  // namespace souiller::python
