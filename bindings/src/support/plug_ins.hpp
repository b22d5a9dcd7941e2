// The argument `placement=` of either snake game, and states whose plug-ins are written in Python.
#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "souiller/python/def.hpp"
#include "support/generators.hpp"
#include "support/lent_position.hpp"
#include "support/native_placement.hpp"

namespace souiller::python {

/// A callable as a placement. All that it does needs the GIL.
struct PythonPlacement {
  /// `position` must be the caller's own: see LentPosition.
  template <class Position>
  std::optional<Cell> operator()(const Position& position, Generator& rng) const {
    return ask_placement(callable, LentPosition{position}.object(), rng);
  }

  friend bool operator==(const PythonPlacement& a, const PythonPlacement& b) {
    return a.callable.equal(b.callable);
  }

  py::object callable;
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

/// The base of the Argument of a game's Placement, which is given as a name or a callable.
template <class Placement, class Position, Hint Names>
struct PlacementArgument {
  using Name = Typed<std::string, Names>;
  static constexpr auto hint = const_name(Names.text) +
                               const_name(" | collections.abc.Callable[[") +
                               const_name<Position>() + const_name(", typing.Any], ") +
                               Argument<std::optional<Cell>>::hint + const_name("]");

  static Placement from(py::handle given, std::string_view what) {
    if (py::isinstance<py::str>(given)) return Placement::named(utf8_of(given));
    if (py::isinstance<NativePlacement>(given)) return from_python<NativePlacement>(given, what);
    if (PyCallable_Check(given.ptr()) == 0)
      refuse(what, given, "a name or a callable (position, rng)");
    if (py::hasattr(py::getattr(given, "ctypes", given), "argtypes")) {
      refuse(what, given, "wrapped in snake.NativePlacement, as it is a C function");
    }
    return PythonPlacement{py::reinterpret_borrow<py::object>(given)};
  }
};

/// The Python callable, or null.
template <class Placement>
py::handle python_object_of(const Placement& placement) {
  const auto* const own = placement.template target<PythonPlacement>();
  return own != nullptr ? py::handle{own->callable} : py::handle{};
}

/// The name or the callable.
template <class Placement>
py::object to_python(const Placement& placement) {
  if (placement.is_built_in()) return py::cast(placement.name());
  const auto* const native = placement.template target<NativePlacement>();
  return native != nullptr ? py::cast(*native)
                           : py::reinterpret_borrow<py::object>(python_object_of(placement));
}

/// A placement is often a method of the object that holds the state.
template <HasPlugIns State>
struct PythonObjects<State> {
  static void each(const State& state, const ObjectVisitor& visit) {
    visit(python_object_of(state.rng()));
    visit(python_object_of(state.placement()));
  }
};

template <class Task>
concept SnakeTask = HasPlugIns<typename Task::State> && requires(const Task& task) {
  task.blank();
};

template <SnakeTask Task>
struct PythonObjects<Task> {
  static void each(const Task& task, const ObjectVisitor& visit) {
    for_each_python_object(task.blank(), visit);
    visit(python_object_of(task.config.rng));
    if (task.config.placement) visit(python_object_of(*task.config.placement));
  }
};

}  // namespace souiller::python
