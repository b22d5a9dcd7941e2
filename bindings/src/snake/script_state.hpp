// The state behind Python's `State`, whose plug-ins may be written in Python.
#pragma once

#include <algorithm>
#include <optional>

#include "souiller/snake/state.hpp"
#include "support/convert.hpp"
#include "support/script_generator.hpp"

namespace souiller::python {

/// A built-in placement or a Python callable. Only a callable needs the GIL.
class ScriptPlacement {
 public:
  explicit ScriptPlacement(snake::Placement built_in) : built_in_(built_in) {}

  /// From the argument `placement=`: a name or a callable.
  static ScriptPlacement from_argument(py::handle placement);

  /// The built-in placement, or null for a callable.
  [[nodiscard]] const snake::Placement* built_in() const { return script_ ? nullptr : &built_in_; }

  /// The callable, or null.
  [[nodiscard]] py::handle script() const { return script_; }

  /// The name or the callable.
  [[nodiscard]] py::object to_python() const;

  std::optional<Cell> operator()(const snake::Position& position, ScriptGenerator& rng) const;

  void add_to(Checksum& checksum) const;
  friend bool operator==(const ScriptPlacement& a, const ScriptPlacement& b);

 private:
  snake::Placement built_in_;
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

/// For the garbage collector: a placement is often a method of the object that holds the state.
inline constexpr auto for_each_plug_in = [](const ScriptState& state, const auto& see) {
  see(state.rng().script());
  see(state.placement().script());
};

inline bool built_in_plug_ins(const ScriptState& state) {
  return state.rng().built_in() != nullptr && state.placement().built_in() != nullptr;
}

/// For a LongCall. A tick can take time in line with the board, so a large one looks more often.
inline int polls_per_look(const snake::Position& position) {
  return std::max(1, 65'536 / (position.rules().width * position.rules().height));
}

ScriptState to_script_state(const snake::State& state);

/// Raises an Error if a plug-in is written in Python.
snake::State to_built_in_state(const ScriptState& state);

inline py::bytes bytes_of(const std::vector<snake::Input>& inputs) {
  return {reinterpret_cast<const char*>(inputs.data()), inputs.size()};
}

/// An `Input`, its number or its name.
snake::Input to_input(py::handle value, std::string_view what = "the input");

}  // namespace souiller::python
