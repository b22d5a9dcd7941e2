/// \file
/// Saved games, as readable text with a checksum. `source` names the file in errors.
#pragma once

#include <string>
#include <string_view>

#include "souiller/arena/rules/state.hpp"
#include "souiller/engine/detail/text_io.hpp"
#include "souiller/text.hpp"

namespace souiller::arena {

namespace detail {
/// A file of this `kind`, up to its plug-ins or its checksum.
Position read_position_lines(detail::LineReader& reader, std::string_view kind);
}  // namespace detail

/// All of a state, so that play goes on identically. Your own generator is saved through its `<<`
/// and `>>`, and is an Error without them. Of your own placement the text says only that it is one.
[[nodiscard]] std::string to_text(const State& state);

/// Reads a state with built-in plug-ins. Raises an Error that names the line of any fault.
[[nodiscard]] State state_from_text(std::string_view text, std::string_view source = "the text");
/// The same, but it returns any Error.
[[nodiscard]] Result<State> try_state_from_text(std::string_view text,
                                                std::string_view source = "the text");

/// Reads any state. `rng` and `placement` are used only where the text has your own, and `rng`
/// gives only the kind of generator.
[[nodiscard]] State state_from_text_with(std::string_view text, const Generator& rng,
                                         const Placement& placement = {},
                                         std::string_view source = "the text");
/// The same, but it returns any Error.
[[nodiscard]] Result<State> try_state_from_text_with(std::string_view text, const Generator& rng,
                                                     const Placement& placement = {},
                                                     std::string_view source = "the text");

/// A position alone, without plug-ins.
[[nodiscard]] std::string to_text(const Position& position);
/// Reads a position's text. Raises an Error that names the line of any fault.
[[nodiscard]] Position position_from_text(std::string_view text,
                                          std::string_view source = "the text");
/// The same, but it returns any Error.
[[nodiscard]] Result<Position> try_position_from_text(std::string_view text,
                                                      std::string_view source = "the text");

}  // namespace souiller::arena

/// \cond
template <>
struct souiller::engine::detail::BuiltInFormat<souiller::arena::State> {
  static constexpr std::string_view name = "arena";
  static std::string write(const arena::State& state) { return arena::to_text(state); }
  static arena::State read(LineReader& reader, const arena::State& like);
};
/// \endcond
