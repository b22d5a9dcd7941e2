#include "support/generators.hpp"

#include <istream>
#include <string>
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

py::object generator_texts() { return py::module_::import("souiller._generators"); }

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

PythonEngine::PythonEngine(py::handle rng, bool is_borrowed)
    : object_(py::reinterpret_borrow<py::object>(rng)),
      is_numpy_(!py::isinstance(rng, standard_random())),
      is_borrowed_(is_borrowed) {
  if (is_numpy_ && !is_numpy_generator(rng)) {
    refuse("rng", rng, "a souiller.Generator, a random.Random or a numpy.random.Generator");
  }
  if (!is_borrowed) object_ = copy_of_generator(rng);
}

std::uint32_t PythonEngine::operator()() {
  check_signals();
  if (!is_borrowed_) detach();
  const py::object drawn =
      is_numpy_ ? object_.attr("integers")(std::int64_t{1} << 32) : object_.attr("getrandbits")(32);
  const std::int64_t bits = from_python<std::int64_t>(drawn, "the generator's output");
  if (!std::in_range<std::uint32_t>(bits)) refuse("the generator's output", drawn, "32 bits");
  return static_cast<std::uint32_t>(bits);
}

PythonEngine PythonEngine::reseeded(std::uint64_t seed) const {
  PythonEngine fresh = *this;
  if (is_numpy_) {
    fresh.object_ = py::type::of(object_)(py::type::of(object_.attr("bit_generator"))(seed));
  } else {
    fresh.object_ = copy_of_generator(object_);
    fresh.object_.attr("seed")(seed);
  }
  return fresh;
}

void PythonEngine::detach() const {
  // NumPy's state is in the bit generator. Its owner has one reference, and the look-up another.
  if (object_.ref_count() > 1 ||
      (is_numpy_ && py::getattr(object_, "bit_generator").ref_count() > 2)) {
    object_ = copy_of_generator(object_);
  }
}

std::ostream& operator<<(std::ostream& out, const PythonEngine& engine) {
  return out << generator_texts().attr("to_text")(engine.object_).cast<std::string>();
}

std::istream& operator>>(std::istream& in, PythonEngine& engine) {
  std::string text;
  std::getline(in, text);
  engine.detach();
  if (!generator_texts().attr("restore")(engine.object_, utf8_text(text)).cast<bool>()) {
    in.setstate(std::ios::failbit);
  }
  return in;
}

Generator to_generator(py::handle rng, Seed seed, bool is_borrowed) {
  if (py::isinstance<py::str>(rng)) {
    return Generator::named(utf8_of(rng), seed.value_or(0));
  }
  Generator generator = py::isinstance<Generator>(rng) ? from_python<Generator>(rng, "rng")
                                                       : Generator{PythonEngine{rng, is_borrowed}};
  if (seed) refuse("seed", py::int_(*seed), "left out when rng is a generator, which has its own");
  return generator;
}

py::handle python_object_of(const Generator& rng) {
  const auto* const engine = rng.target<PythonEngine>();
  return engine != nullptr ? engine->object() : py::handle{};
}

py::object to_python(const Generator& rng) {
  const py::handle object = python_object_of(rng);
  return object ? copy_of_generator(object) : py::cast(rng, py::return_value_policy::copy);
}

std::optional<Cell> ask_placement(py::handle callable, py::handle position, Generator& rng) {
  py::object answer;
  if (const auto* const engine = rng.target<PythonEngine>()) {
    engine->detach();
    answer = callable(position, engine->object());
    engine->detach();
  } else {
    const py::object lent = to_python(rng);
    answer = callable(position, lent);
    rng = lent.cast<const Generator&>();
  }
  return from_python<std::optional<Cell>>(answer, "the placement's answer");
}

}  // namespace souiller::python
