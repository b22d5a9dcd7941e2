#pragma once

#include <cstdint>

#include "souiller/detail/saved_generator.hpp"
#include "souiller/random/generator.hpp"
#include "support/convert.hpp"

namespace souiller::python {

template <>
struct Argument<Generator> {
  static constexpr std::string_view what = "the generator";
  static constexpr std::string_view expected = "a souiller.Generator";
};

/// A built-in generator or a Python one: a `random.Random` or a NumPy `Generator`.
/// Only a Python one needs the GIL. Copies share it until one of them draws.
class ScriptGenerator {
 public:
  using result_type = std::uint32_t;

  explicit ScriptGenerator(Generator built_in) : built_in_(built_in) {}

  /// From the arguments `rng=` and `seed=`. A generator object is copied.
  static ScriptGenerator from_arguments(py::handle rng, py::handle seed);

  /// Calls `use` with the generator of those arguments, and so advances a generator object.
  template <class Use>
  static auto advancing(py::handle rng, py::handle seed, Use use) {
    ScriptGenerator generator = borrowing(rng, seed);
    auto result = use(generator);
    if (py::isinstance<Generator>(rng)) rng.cast<Generator&>() = generator.built_in_;
    return result;
  }

  /// Draws from a Python generator itself, not from a copy.
  static ScriptGenerator borrowing(py::handle rng);

  /// The built-in generator, or null for a Python one.
  [[nodiscard]] const Generator* built_in() const { return script_ ? nullptr : &built_in_; }

  /// The Python generator, or null.
  [[nodiscard]] py::handle script() const { return script_; }

  /// A fresh generator of the same kind.
  [[nodiscard]] ScriptGenerator reseeded(std::uint64_t seed) const;

  /// A copy, as Python sees it.
  [[nodiscard]] py::object to_python() const;

  /// Calls `use` with the generator as Python sees it, and goes on from where that leaves it.
  /// If `use` keeps the object, the two part ways.
  template <class Use>
  py::object lend(Use use) {
    detach();
    if (script_) {
      py::object result = use(script_);
      detach();
      return result;
    }
    const py::object lent = to_python();
    py::object result = use(lent);
    built_in_ = lent.cast<const Generator&>();
    return result;
  }

  result_type operator()() { return script_ ? draw_from_script() : built_in_(); }
  static constexpr result_type(min)() { return 0; }
  static constexpr result_type(max)() { return UINT32_MAX; }

  void add_to(Checksum& checksum) const;
  friend bool operator==(const ScriptGenerator& a, const ScriptGenerator& b);

 private:
  static ScriptGenerator borrowing(py::handle rng, py::handle seed);

  /// Copies a Python generator if anything else refers to it.
  void detach();

  result_type draw_from_script();

  Generator built_in_;
  py::object script_;
  bool is_numpy_ = false;
  bool is_borrowed_ = false;  ///< Whether draws advance the caller's own object.
};

}  // namespace souiller::python

/// In a saved game it is a built-in generator or the user's own, as the case may be.
template <>
struct souiller::detail::GeneratorText<souiller::python::ScriptGenerator> {
  static SavedGenerator save(const python::ScriptGenerator& rng);
  static void load(python::ScriptGenerator& rng, const SavedGenerator& saved);
};
