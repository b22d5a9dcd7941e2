#include <cmath>

#include "support/generators.hpp"
#include "support/parts.hpp"

namespace souiller::python {
namespace {

using GeneratorName = Typed<std::string, "typing.Literal['pcg32', 'xoshiro256**']">;

std::int64_t draw_below(const RngObject& rng, std::int64_t bound) {
  if (py::isinstance<Generator>(rng.value)) {
    return uniform_below(from_python<Generator>(rng.value, "rng"), bound);
  }
  PythonEngine borrowed{rng.value, /*is_borrowed=*/true};
  return uniform_below(borrowed, bound);
}

Typed<py::object, "typing.Any"> choose(
    Generator& rng, const Typed<py::object, "collections.abc.Sequence[typing.Any]">& given) {
  if (!py::isinstance<py::sequence>(given.value)) refuse_type("items", given.value, "a sequence");
  const py::sequence items{given.value};
  if (items.empty()) throw Error("there is nothing to choose from: the sequence is empty");
  return {items[uniform_below(rng, items.size())]};
}

}  // namespace

void bind_random(py::module_& module) {
  using Saved = std::tuple<std::string, std::vector<std::uint64_t>>;
  const auto names = [] {
    return Typed<py::object, "list[typing.Literal['pcg32', 'xoshiro256**']]">{
        py::cast(Generator::names())};
  };
  const auto save = [](const Generator& rng) { return Saved{rng.name(), rng.words()}; };
  Class<Generator>{module, "Generator",
                   "A built-in random generator, which draws the same on every platform."}
      .constructor([](const GeneratorName& name,
                      std::uint64_t seed) { return Generator::named(name.value, seed); },
                   "", "name"_a = Pcg32::name, "seed"_a = 0)
      .static_method("names", names, "The built-in generators, the default first.")
      .property("name", &Generator::name, "Which generator this is.")
      .method(
          "randrange", [](Generator& rng, std::int64_t stop) { return uniform_below(rng, stop); },
          "A number from 0 to `stop` - 1, each equally likely.", "stop"_a)
      .method("choice", &choose, "One of the items, each equally likely.", "items"_a)
      .method(
          "random", [](Generator& rng) { return std::ldexp(rng(), -32); },
          "A multiple of 2**-32, from 0 to just below 1.")
      .repr("<Generator {0.name}>")
      .comparable()
      .pickled(save, [](const Saved& saved) { return std::apply(&Generator::from_words, saved); });
  def(module, "uniform_below", &draw_below,
      R"(A number from 0 to `bound` - 1, each equally likely. It advances the generator.

`rng` is a `Generator`, a `random.Random` or a NumPy generator.)",
      "rng"_a, "bound"_a);
}

}  // namespace souiller::python
