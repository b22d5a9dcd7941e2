#include "snake/script_state.hpp"

#include "support/lent_position.hpp"

namespace souiller::python {

ScriptPlacement ScriptPlacement::from_argument(py::handle placement) {
  if (py::isinstance<py::str>(placement)) {
    return ScriptPlacement{snake::Placement::named(to_text(placement, "the placement"))};
  }
  if (PyCallable_Check(placement.ptr()) == 0) {
    refuse("the placement", placement, "a name or a callable (position, rng)");
  }
  if (py::hasattr(py::getattr(placement, "ctypes", placement), "argtypes")) {
    refuse("the placement", placement, "wrapped in snake.NativePlacement, as it is a C function");
  }
  ScriptPlacement result{snake::Placement{}};
  if (py::isinstance<NativePlacement>(placement)) {
    result.native_ = placement.cast<std::shared_ptr<NativePlacement>>();
  } else {
    result.script_ = py::reinterpret_borrow<py::object>(placement);
  }
  return result;
}

py::object ScriptPlacement::to_python() const {
  if (native_) return py::cast(native_);
  return script_ ? script_ : py::cast(built_in_.name());
}

std::optional<Cell> ScriptPlacement::operator()(const snake::Position& position,
                                                ScriptGenerator& rng) const {
  if (script_) return ask_script(LentPosition{position}.object(), rng);
  rng.detach();
  return native_ ? (*native_)(position, rng) : built_in_(position, rng);
}

std::optional<Cell> ScriptPlacement::ask_script(py::handle position, ScriptGenerator& rng) const {
  const py::object answer = rng.lend([&](py::handle lent) { return script_(position, lent); });
  return to_optional_cell(answer, "the placement's answer");
}

void ScriptPlacement::add_to(Checksum& checksum) const {
  if (built_in() != nullptr) built_in_.add_to(checksum);
}

bool operator==(const ScriptPlacement& a, const ScriptPlacement& b) {
  return a.to_python().equal(b.to_python());
}

ReaderArguments::ReaderArguments(py::handle given_text, py::handle given_source,
                                 py::handle given_placement, py::handle given_rng)
    : text(to_bytes(given_text, "the text")),
      source(to_text(given_source, "the source")),
      placement(given_placement.is_none() ? ScriptPlacement{snake::Placement{}}
                                          : ScriptPlacement::from_argument(given_placement)),
      rng(given_rng.is_none() ? ScriptGenerator{Generator{}}
                              : ScriptGenerator::from_arguments(given_rng, py::none())) {}

}  // namespace souiller::python

namespace souiller::snake::detail {

using python::ScriptPlacement;

SavedPlacement PlacementText<ScriptPlacement>::save(const ScriptPlacement& placement) {
  if (placement.built_in() == nullptr) return std::nullopt;
  return *placement.built_in();
}

ScriptPlacement PlacementText<ScriptPlacement>::load(const ScriptPlacement& given,
                                                     const SavedPlacement& saved) {
  if (saved.has_value() != (given.built_in() != nullptr)) fail_other_placement(saved);
  return saved ? ScriptPlacement{*saved} : given;
}

}  // namespace souiller::snake::detail
