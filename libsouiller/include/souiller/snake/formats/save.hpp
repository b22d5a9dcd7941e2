/// \file
/// Saved games, as readable text with a checksum. `source` names the file in errors.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "souiller/engine/replay.hpp"
#include "souiller/snake/rules/step.hpp"
#include "souiller/text.hpp"

namespace souiller::snake {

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

}  // namespace souiller::snake

/// \cond
template <>
struct souiller::engine::detail::BuiltInFormat<souiller::snake::State> {
  static constexpr std::string_view name = "snake";
  static std::string write(const snake::State& state) { return snake::to_text(state); }
  static snake::State read(LineReader& reader, const snake::State& like);
  static History<snake::State> read_older(LineReader& reader, const snake::State& like,
                                          const std::function<void()>& poll);
};

template <>
inline constexpr int souiller::engine::detail::replay_version<souiller::snake::State> = 3;
/// \endcond
