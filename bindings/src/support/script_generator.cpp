#include "support/script_generator.hpp"

#include <utility>

#include <pybind11/gil_safe_call_once.h>

#include "souiller/error.hpp"
#include "souiller/text.hpp"

namespace souiller::python {
namespace {

const py::object& standard_random() {
  PYBIND11_CONSTINIT static py::gil_safe_call_once_and_store<py::object> type;
  return type
      .call_once_and_store_result([] { return py::module_::import("random").attr("Random"); })
      .get_stored();
}

bool is_numpy_generator(py::handle rng) {
  return py::hasattr(rng, "bit_generator") &&
         py::isinstance(rng, py::module_::import("numpy.random").attr("Generator"));
}

py::object copy_of_generator(py::handle rng) {
  if (py::type::handle_of(rng).is(standard_random())) {
    // `deepcopy` would seed the copy from the system, and then visit each of the state's words.
    py::object copy = standard_random().attr("__new__")(standard_random());
    copy.attr("setstate")(rng.attr("getstate")());
    return copy;
  }
  try {
    return py::module_::import("copy").attr("deepcopy")(rng);
  } catch (const py::error_already_set& error) {
    if (!error.matches(PyExc_NotImplementedError)) throw;
    refuse("rng", rng, "a generator whose state can be copied");
  }
}

}  // namespace

ScriptGenerator ScriptGenerator::from_arguments(py::handle rng, py::handle seed) {
  ScriptGenerator generator = borrowing(rng, seed);
  generator.is_borrowed_ = false;
  generator.detach();
  return generator;
}

ScriptGenerator ScriptGenerator::borrowing(py::handle rng, py::handle seed) {
  if (py::isinstance<py::str>(rng)) {
    return ScriptGenerator{
        Generator::named(to_text(rng, "rng"), seed.is_none() ? 0 : to_seed(seed))};
  }
  ScriptGenerator generator = borrowing(rng);
  if (!seed.is_none()) {
    refuse("the seed", seed, "left out when rng is a generator, which has its own");
  }
  return generator;
}

ScriptGenerator ScriptGenerator::borrowing(py::handle rng) {
  if (py::isinstance<Generator>(rng)) return ScriptGenerator{rng.cast<const Generator&>()};
  const bool is_standard = py::isinstance(rng, standard_random());
  if (!is_standard && !is_numpy_generator(rng)) {
    refuse("rng", rng, "a souiller.Generator, a random.Random or a numpy.random.Generator");
  }
  ScriptGenerator generator{Generator{}};
  generator.script_ = py::reinterpret_borrow<py::object>(rng);
  generator.is_numpy_ = !is_standard;
  generator.is_borrowed_ = true;
  return generator;
}

ScriptGenerator ScriptGenerator::reseeded(std::uint64_t seed) const {
  if (!script_) return ScriptGenerator{built_in_.reseeded(seed)};
  ScriptGenerator fresh = *this;
  if (is_numpy_) {
    fresh.script_ = py::type::of(script_)(py::type::of(script_.attr("bit_generator"))(seed));
  } else {
    fresh.script_ = to_python();
    fresh.script_.attr("seed")(seed);
  }
  return fresh;
}

py::object ScriptGenerator::to_python() const {
  return script_ ? copy_of_generator(script_) : py::cast(built_in_, py::return_value_policy::copy);
}

void ScriptGenerator::detach() {
  if (!script_) return;
  // NumPy's state is in the bit generator. Its owner has one reference, and the look-up another.
  if (script_.ref_count() > 1 ||
      (is_numpy_ && py::getattr(script_, "bit_generator").ref_count() > 2)) {
    script_ = copy_of_generator(script_);
  }
}

ScriptGenerator::result_type ScriptGenerator::draw_from_script() {
  check_signals();
  if (!is_borrowed_) detach();
  const py::object drawn =
      is_numpy_ ? script_.attr("integers")(std::int64_t{1} << 32) : script_.attr("getrandbits")(32);
  const std::int64_t bits = to_int64(drawn, "the generator's output");
  if (!std::in_range<result_type>(bits)) refuse("the generator's output", drawn, "32 bits");
  return static_cast<result_type>(bits);
}

void ScriptGenerator::add_to(Checksum& checksum) const {
  if (!script_) return built_in_.add_to(checksum);
  ScriptGenerator copy = *this;
  for (int draw = 0; draw < 4; ++draw) checksum.add(copy());
}

bool operator==(const ScriptGenerator& a, const ScriptGenerator& b) {
  if (!a.script_ || !b.script_) return !a.script_ && !b.script_ && a.built_in_ == b.built_in_;
  Checksum of_a;
  Checksum of_b;
  a.add_to(of_a);
  b.add_to(of_b);
  return of_a.value() == of_b.value();
}

}  // namespace souiller::python

namespace souiller::detail {

using python::ScriptGenerator;

SavedGenerator GeneratorText<ScriptGenerator>::save(const ScriptGenerator& rng) {
  if (rng.built_in() != nullptr) return *rng.built_in();
  return pybind11::module_::import("souiller._generators")
      .attr("to_text")(rng.script())
      .cast<std::string>();
}

void GeneratorText<ScriptGenerator>::load(ScriptGenerator& rng, const SavedGenerator& saved) {
  const auto* const text = std::get_if<std::string>(&saved);
  if ((text == nullptr) != (rng.built_in() != nullptr)) fail_other_generator(saved);
  if (text == nullptr) {
    rng = ScriptGenerator{std::get<Generator>(saved)};
    return;
  }
  const pybind11::object restore =
      pybind11::module_::import("souiller._generators").attr("restore");
  if (!restore(rng.script(), utf8_text(*text)).cast<bool>()) fail_other_generator(saved);
}

}  // namespace souiller::detail
