// The state behind Python's `State`, whose plug-ins may be written in Python.
#pragma once

#include <memory>
#include <optional>

#include "snake/arguments.hpp"
#include "snake/native_placement.hpp"
#include "souiller/snake/detail/saved_state.hpp"
#include "support/plug_ins.hpp"

namespace souiller::python {

/// A built-in placement, a native one or a Python callable. Only the last needs the GIL.
class ScriptPlacement {
 public:
  explicit ScriptPlacement(snake::Placement built_in = {}) : built_in_(built_in) {}

  /// From the argument `placement=`: a name or a callable.
  static ScriptPlacement from_argument(py::handle placement);

  // Exactly one of these three is not null.
  [[nodiscard]] const snake::Placement* built_in() const {
    return script_ || native_ ? nullptr : &built_in_;
  }
  [[nodiscard]] const NativePlacement* native() const { return native_.get(); }
  [[nodiscard]] py::handle script() const { return script_; }

  /// The name or the callable.
  [[nodiscard]] py::object to_python() const;

  /// `position` must be the caller's own: see LentPosition.
  std::optional<Cell> operator()(const snake::Position& position, ScriptGenerator& rng) const;

  void add_to(Checksum& checksum) const;
  friend bool operator==(const ScriptPlacement& a, const ScriptPlacement& b);

 private:
  snake::Placement built_in_;
  std::shared_ptr<NativePlacement> native_;
  py::object script_;
};

using ScriptState = snake::BasicState<ScriptGenerator, ScriptPlacement>;

template <>
struct Argument<snake::Rules> {
  static constexpr std::string_view what = "rules";
  static constexpr std::string_view expected = "a snake.Rules";
};

template <>
struct Argument<snake::Position> {
  static constexpr std::string_view what = "the position";
  static constexpr std::string_view expected = "a snake.Position or a snake.State";
};

template <>
struct Argument<ScriptState> {
  static constexpr std::string_view what = "the state";
  static constexpr std::string_view expected = "a snake.State, such as start or resume gives";
};

/// Lets two states with equal rules hold the same ones, which makes assigning them cheaper.
inline void share_rules(ScriptState& state, const ScriptState& other) {
  if (state.rules() != other.rules()) return;
  snake::detail::Access::game(state).rules = snake::detail::Access::game(other).rules;
}

inline py::bytes bytes_of(const std::vector<snake::Input>& inputs) {
  return {reinterpret_cast<const char*>(inputs.data()), inputs.size()};
}

}  // namespace souiller::python

/// In a saved game it is a built-in placement or the user's own, as the case may be.
template <>
struct souiller::snake::detail::PlacementText<souiller::python::ScriptPlacement> {
  static SavedPlacement save(const python::ScriptPlacement& placement);
  static python::ScriptPlacement load(const python::ScriptPlacement& given,
                                      const SavedPlacement& saved);
};
