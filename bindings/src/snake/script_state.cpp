#include "snake/script_state.hpp"

namespace souiller::python {
namespace {

/// As `Status.WON` is, which would pass for the number 1.
bool is_of_another_enumeration(py::handle value) {
  // Plain and NumPy integers have no metaclass, which is much quicker to see.
  if (PyType_CheckExact(py::type::handle_of(value).ptr()) != 0) return false;
  return !py::isinstance<snake::Input>(value) &&
         py::isinstance(value, py::module_::import("enum").attr("Enum"));
}

}  // namespace

ScriptPlacement ScriptPlacement::from_argument(py::handle placement) {
  if (py::isinstance<py::str>(placement)) {
    return ScriptPlacement{snake::Placement::named(to_text(placement, "the placement"))};
  }
  if (PyCallable_Check(placement.ptr()) == 0) {
    refuse("the placement", placement, "a name or a callable (position, rng)");
  }
  ScriptPlacement result{snake::Placement{}};
  result.script_ = py::reinterpret_borrow<py::object>(placement);
  return result;
}

py::object ScriptPlacement::to_python() const {
  return script_ ? script_ : py::cast(built_in_.name());
}

std::optional<Cell> ScriptPlacement::operator()(const snake::Position& position,
                                                ScriptGenerator& rng) const {
  if (!script_) {
    rng.detach();
    return built_in_(position, rng);
  }
  // The callable may keep its arguments, so it gets copies, and the state takes a copy back.
  const py::object lent = rng.to_python();
  const py::object answer = script_(snake::Position{position}, lent);
  rng = ScriptGenerator::borrowing(lent);
  rng.detach();
  return to_optional_cell(answer, "the placement's answer");
}

void ScriptPlacement::add_to(Checksum& checksum) const {
  if (!script_) built_in_.add_to(checksum);
}

bool operator==(const ScriptPlacement& a, const ScriptPlacement& b) {
  return a.to_python().equal(b.to_python());
}

ScriptState to_script_state(const snake::State& state) {
  return {state.position(), ScriptGenerator{state.rng()}, ScriptPlacement{state.placement()}};
}

snake::State to_built_in_state(const ScriptState& state) {
  if (!built_in_plug_ins(state)) {
    throw Error(std::string("this state's ") +
                (state.rng().built_in() == nullptr ? "generator" : "placement") +
                " is written in Python, so it can't be saved as text; pickle the state, or save "
                "state.position");
  }
  return {state.position(), *state.rng().built_in(), *state.placement().built_in()};
}

snake::Input to_input(py::handle value, std::string_view what) {
  if (py::isinstance<py::str>(value)) return snake::input_named(to_text(value, what));
  if (PyIndex_Check(value.ptr()) != 0 && !is_of_another_enumeration(value)) {
    const std::int64_t number = to_int64(value, what);
    if (number >= 0 && number <= static_cast<int>(snake::Input::none)) {
      return static_cast<snake::Input>(number);
    }
  }
  refuse(what, value, "an Input, a number from 0 to 4, or up, right, down, left or none");
}

}  // namespace souiller::python
