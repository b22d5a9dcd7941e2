// The state behind Python's `State`, whose plug-ins may be written in Python.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "snake/arguments.hpp"
#include "snake/native_placement.hpp"
#include "souiller/snake/detail/saved_state.hpp"
#include "support/convert.hpp"
#include "support/script_generator.hpp"
#include "support/without_gil.hpp"

namespace souiller::python {

/// A built-in placement, a native one or a Python callable. Only the last needs the GIL.
class ScriptPlacement {
 public:
  explicit ScriptPlacement(snake::Placement built_in) : built_in_(built_in) {}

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

  /// Asks the Python callable about a position that Python already has.
  std::optional<Cell> ask_script(py::handle position, ScriptGenerator& rng) const;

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

/// For the garbage collector: a placement is often a method of the object that holds the state.
inline constexpr auto for_each_plug_in = [](const ScriptState& state, const auto& see) {
  see(state.rng().script());
  see(state.placement().script());
};

inline bool built_in_plug_ins(const ScriptState& state) {
  return state.rng().built_in() != nullptr && state.placement().built_in() != nullptr;
}

/// Whether stepping or copying the state needs the GIL.
inline bool calls_python(const ScriptState& state) {
  return state.rng().script() || state.placement().script();
}

/// For a LongCall. A tick can take time in line with the board, so a large one looks more often.
inline int polls_per_look(const snake::Position& position) {
  return std::max(1, 65'536 / (position.rules().width * position.rules().height));
}

/// The text and the source of a reader, and the plug-ins that the text may need.
struct ReaderArguments {
  ReaderArguments(py::handle given_text, py::handle given_source, py::handle given_placement,
                  py::handle given_rng);

  std::string text;
  std::string source;
  ScriptPlacement placement;
  ScriptGenerator rng;
};

/// Gives `type` a static `from_text` that also takes the plug-ins written in Python.
/// `read` gets the ReaderArguments.
template <class Class, class Read>
void read_with_plug_ins(Class& type, Read read, const char* doc) {
  const auto from_text = [read](const py::object& text, const py::object& source,
                                const py::object& placement, const py::object& rng) {
    const ReaderArguments given{text, source, placement, rng};
    std::optional<WithoutGil> released;
    if (!given.placement.script() && !given.rng.script()) released.emplace();
    return read(given);
  };
  type.def_static("from_text", from_text, py::arg("text"), py::arg("source") = "the text",
                  py::kw_only(), py::arg("placement") = py::none(), py::arg("rng") = py::none(),
                  doc);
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
