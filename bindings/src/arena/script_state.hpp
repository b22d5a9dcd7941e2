// The state behind Python's `arena.State`, whose plug-ins may be written in Python.
#pragma once

#include <optional>

#include "snake/arguments.hpp"
#include "souiller/arena/step.hpp"
#include "support/lent_position.hpp"
#include "support/plug_ins.hpp"

namespace souiller::python {

/// A built-in placement or a Python callable. Only the last needs the GIL.
class ArenaPlacement {
 public:
  explicit ArenaPlacement(arena::Placement built_in = {}) : built_in_(built_in) {}

  /// From the argument `placement=`: a name or a callable.
  static ArenaPlacement from_argument(py::handle placement);

  // Exactly one of these two is not null.
  [[nodiscard]] const arena::Placement* built_in() const { return script_ ? nullptr : &built_in_; }
  [[nodiscard]] py::handle script() const { return script_; }

  /// The name or the callable.
  [[nodiscard]] py::object to_python() const {
    return script_ ? script_ : py::cast(built_in_.name());
  }

  /// `position` must be the caller's own: see LentPosition.
  std::optional<Cell> operator()(const arena::Position& position, ScriptGenerator& rng) const {
    return script_ ? ask_placement(script_, LentPosition{position}.object(), rng)
                   : built_in_(position, rng);
  }

  void add_to(Checksum& checksum) const {
    if (!script_) built_in_.add_to(checksum);
  }

  friend bool operator==(const ArenaPlacement& a, const ArenaPlacement& b) {
    return a.to_python().equal(b.to_python());
  }

 private:
  arena::Placement built_in_;
  py::object script_;
};

using ArenaState = arena::BasicState<ScriptGenerator, ArenaPlacement>;

/// Lets two states with equal rules hold the same ones, which makes assigning them cheaper.
inline void share_rules(ArenaState& state, const ArenaState& other) {
  if (state.rules() != other.rules()) return;
  arena::detail::Access::game(state).map = arena::detail::Access::game(other).map;
}

/// An input, or None for straight on, for each snake of the position.
arena::Moves to_moves(py::handle inputs, const arena::Position& position);

/// Cells of any arena's board. They may repeat.
inline std::vector<Cell> to_arena_cells(py::handle cells, std::string_view what) {
  return to_cells(cells, what, arena::max_side, arena::max_side);
}

template <>
struct Argument<arena::Rules> {
  static constexpr std::string_view what = "rules";
  static constexpr std::string_view expected = "an arena.Rules";
};

template <>
struct Argument<arena::Position> {
  static constexpr std::string_view what = "the position";
  static constexpr std::string_view expected = "an arena.Position or an arena.State";
};

template <>
struct Argument<ArenaState> {
  static constexpr std::string_view what = "the state";
  static constexpr std::string_view expected = "an arena.State, such as start or resume gives";
};

}  // namespace souiller::python

template <>
struct souiller::arena::detail::BuiltIn<souiller::python::ArenaPlacement> {
  static const Placement* in(const python::ArenaPlacement& held) { return held.built_in(); }
  static std::optional<python::ArenaPlacement> from(Placement built_in) {
    return python::ArenaPlacement{built_in};
  }
};
