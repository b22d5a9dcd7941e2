// The argument `rng=`: a name, a souiller.Generator, a random.Random or a NumPy generator.
#pragma once

#include <cstdint>
#include <iosfwd>

#include "souiller/python/binding.hpp"
#include "souiller/random/generator.hpp"

namespace souiller::python {

using RngObject = Typed<py::object, "souiller.Generator | random.Random | numpy.random.Generator">;
using Rng = Typed<py::object,
                  "typing.Literal['pcg32', 'xoshiro256**'] | souiller.Generator | random.Random | "
                  "numpy.random.Generator">;

/// A `random.Random` or a NumPy generator as an engine. All that it does needs the GIL. Copies
/// share the Python object until one of them draws.
class PythonEngine {
 public:
  /// The draws of one that `is_borrowed` advance the caller's own object.
  PythonEngine(py::handle rng, bool is_borrowed);

  std::uint32_t operator()();
  static constexpr std::uint32_t(min)() { return 0; }
  static constexpr std::uint32_t(max)() { return UINT32_MAX; }

  [[nodiscard]] PythonEngine reseeded(std::uint64_t seed) const;
  [[nodiscard]] py::handle object() const { return object_; }

  /// Goes on with a copy of the object, if anything else refers to it.
  void detach() const;

  friend std::ostream& operator<<(std::ostream& out, const PythonEngine& engine);
  friend std::istream& operator>>(std::istream& in, PythonEngine& engine);

 private:
  mutable py::object object_;
  bool is_numpy_;
  bool is_borrowed_;
};

}  // namespace souiller::python

template <>
inline constexpr bool souiller::detail::is_copied_with_state<souiller::python::PythonEngine> = true;

namespace souiller::python {

/// From the arguments `rng=` and `seed=`. A generator object is copied, unless it `is_borrowed`.
Generator to_generator(py::handle rng, Seed seed = {}, bool is_borrowed = false);

/// A copy, as Python sees it.
py::object to_python(const Generator& rng);

/// The Python generator, or null.
py::handle python_object_of(const Generator& rng);

/// Calls `use` with the generator of those arguments, and so advances a generator object.
template <class Use>
auto drawing_from(py::handle rng, Seed seed, Use use) {
  Generator generator = to_generator(rng, seed, /*is_borrowed=*/true);
  auto result = use(generator);
  if (py::isinstance<Generator>(rng)) rng.cast<Generator&>() = generator;
  return result;
}

/// Asks a Python placement about a position that Python already has. `rng` goes on from where that
/// leaves it, and the two part ways if the placement keeps the object.
std::optional<Cell> ask_placement(py::handle callable, py::handle position, Generator& rng);

}  // namespace souiller::python
