#include <cmath>

#include "souiller/error.hpp"
#include "souiller/random/generator.hpp"
#include "support/bind.hpp"
#include "support/generators.hpp"

namespace souiller::python {
namespace {

std::int64_t draw_below(const py::object& rng, const py::object& bound) {
  const std::int64_t limit = to_int64(bound, "the bound");
  if (py::isinstance<Generator>(rng)) return uniform_below(rng.cast<Generator&>(), limit);
  PythonEngine borrowed{rng, /*is_borrowed=*/true};
  return uniform_below(borrowed, limit);
}

py::object choose(Generator& rng, const py::object& given) {
  if (!py::isinstance<py::sequence>(given)) refuse_type("items", given, "a sequence");
  const py::sequence items{given};
  if (items.empty()) throw Error("there is nothing to choose from: the sequence is empty");
  return items[uniform_below(rng, items.size())];
}

}  // namespace

void bind_random(py::module_& module) {
  auto generator = guarded_class<Generator>(module, "Generator");
  generator
      .def(py::init([](const py::object& name, const py::object& seed) {
             return Generator::named(to_text(name, "the name"), to_seed(seed));
           }),
           py::arg("name") = Pcg32::name, py::arg("seed") = 0)
      .def_static("names", &Generator::names)
      .def_property_readonly("name", &Generator::name)
      .def(
          "randrange",
          [](Generator& rng, const py::object& stop) {
            return uniform_below(rng, to_int64(stop, "the bound"));
          },
          py::arg("stop"))
      .def("choice", &choose, py::arg("items"))
      .def("random", [](Generator& rng) { return std::ldexp(rng(), -32); })
      .def(
          "__eq__", [](const Generator& a, const Generator& b) { return a == b; },
          py::arg("other").noconvert(), py::is_operator())
      .def("__repr__",
           [](const Generator& rng) { return "<Generator " + std::string(rng.name()) + '>'; });
  pickle_as(
      generator,
      [](const Generator& rng) -> py::tuple { return py::make_tuple(rng.name(), rng.words()); },
      [](const py::tuple& saved) {
        return Generator::from_words(to_text(py::object(saved[0]), "the name"),
                                     to_vector(py::object(saved[1]), "the words", &to_seed, {4}));
      });

  module.def("uniform_below", &draw_below, py::arg("rng"), py::arg("bound"));
}

}  // namespace souiller::python
