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
  if (script_) return ask_placement(script_, LentPosition{position}.object(), rng);
  return native_ ? (*native_)(position, rng) : built_in_(position, rng);
}

void ScriptPlacement::add_to(Checksum& checksum) const {
  if (built_in() != nullptr) built_in_.add_to(checksum);
}

bool operator==(const ScriptPlacement& a, const ScriptPlacement& b) {
  return a.to_python().equal(b.to_python());
}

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
