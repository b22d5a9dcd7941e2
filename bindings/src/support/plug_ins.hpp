// The argument `placement=` of either snake game, and states whose plug-ins are written in Python.
#pragma once

#include <algorithm>
#include <optional>
#include <type_traits>
#include <utility>

#include "souiller/engine/fields.hpp"
#include "support/generators.hpp"
#include "support/lent_position.hpp"
#include "support/native_placement.hpp"

namespace souiller::python {

/// A callable as a placement. All that it does needs the GIL.
struct PythonPlacement {
  /// `position` must be the caller's own: see LentPosition.
  template <class Position>
  std::optional<Cell> operator()(const Position& position, Generator& rng) const {
    return ask_placement(script, LentPosition{position}.object(), rng);
  }

  friend bool operator==(const PythonPlacement& a, const PythonPlacement& b) {
    return a.script.equal(b.script);
  }

  py::object script;
};

}  // namespace souiller::python

template <>
inline constexpr bool souiller::detail::is_copied_with_state<souiller::python::PythonPlacement> =
    true;

namespace souiller::python {

template <class State>
concept HasPlugIns = requires(const State& state) {
  state.placement();
};

template <class State>
using PlacementOf = std::decay_t<decltype(std::declval<State>().placement())>;

/// From a name or a callable.
template <class Placement>
Placement to_placement(py::handle given) {
  if (py::isinstance<py::str>(given)) return Placement::named(to_text(given, "the placement"));
  if (py::isinstance<NativePlacement>(given)) return given.cast<NativePlacement>();
  if (PyCallable_Check(given.ptr()) == 0) {
    refuse("the placement", given, "a name or a callable (position, rng)");
  }
  if (py::hasattr(py::getattr(given, "ctypes", given), "argtypes")) {
    refuse("the placement", given, "wrapped in snake.NativePlacement, as it is a C function");
  }
  return PythonPlacement{py::reinterpret_borrow<py::object>(given)};
}

/// The Python callable, or null.
template <class Placement>
py::handle script_of(const Placement& placement) {
  const auto* const own = placement.template target<PythonPlacement>();
  return own != nullptr ? py::handle{own->script} : py::handle{};
}

/// The name or the callable.
template <class Placement>
py::object to_python(const Placement& placement) {
  if (placement.is_built_in()) return py::cast(placement.name());
  const auto* const native = placement.template target<NativePlacement>();
  return native != nullptr ? py::cast(*native)
                           : py::reinterpret_borrow<py::object>(script_of(placement));
}

/// For the garbage collector: a placement is often a method of the object that holds the state.
inline constexpr auto for_each_plug_in = []<class State>([[maybe_unused]] const State& state,
                                                         [[maybe_unused]] const auto& see) {
  if constexpr (HasPlugIns<State>) {
    see(script_of(state.rng()));
    see(script_of(state.placement()));
  }
};

/// Whether stepping or copying the state needs the GIL.
bool calls_python(const auto& state) {
  bool has_script = false;
  for_each_plug_in(state, [&](py::handle script) { has_script = has_script || script; });
  return has_script;
}

/// For a LongCall. A move can take time in line with the board, so a large one has fewer.
int polls_per_clock_read(const auto& position) {
  return static_cast<int>(std::max<std::size_t>(1, 65'536 / position.memory_size()));
}

}  // namespace souiller::python
