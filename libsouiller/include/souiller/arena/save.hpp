/// \file
/// Saved games, as readable text with a checksum. `source` names the file in errors.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "souiller/arena/start.hpp"
#include "souiller/detail/saved_generator.hpp"
#include "souiller/text.hpp"

namespace souiller::arena {

namespace detail {

using souiller::detail::GeneratorText;
using souiller::detail::SavedGenerator;

/// Makes a state of what was read, and returns its checksum. The placement is null for a user's
/// own.
using JoinState = std::function<std::uint64_t(Position&&, const SavedGenerator&, const Placement*)>;

std::string state_text(const Position& position, const SavedGenerator& rng,
                       const Placement* placement, std::uint64_t checksum);
std::optional<Error> read_state(std::string_view text, std::string_view source,
                                const JoinState& join);
[[noreturn]] void fail_other_placement(const Placement* saved);

}  // namespace detail

/// A position alone, without plug-ins.
[[nodiscard]] std::string to_text(const Position& position);
/// Reads a position's text. Raises an Error that names the line of any fault.
[[nodiscard]] Position position_from_text(std::string_view text,
                                          std::string_view source = "the text");
/// The same, but it returns any Error.
[[nodiscard]] Result<Position> try_position_from_text(std::string_view text,
                                                      std::string_view source = "the text");

/// All of a state, so that play goes on identically. Your own generator is saved through its `<<`
/// and `>>`. Of your own placement the text says only that there is one.
template <class Rng, class Place>
[[nodiscard]] std::string to_text(const BasicState<Rng, Place>& state) {
  return detail::state_text(state, detail::GeneratorText<Rng>::save(state.rng()),
                            detail::BuiltIn<Place>::in(state.placement()), state.checksum());
}

/// Reads a state with built-in plug-ins. Raises an Error that names the line of any fault.
[[nodiscard]] State state_from_text(std::string_view text, std::string_view source = "the text");
/// The same, but it returns any Error.
[[nodiscard]] Result<State> try_state_from_text(std::string_view text,
                                                std::string_view source = "the text");

/// Reads a state with plug-ins of your own. `rng` gives only the kind of generator: pass `Pcg32{}`
/// for a game that was started from a seed. Leave `placement` out for a built-in one.
template <RandomEngine Rng, class Place = Placement>
[[nodiscard]] Result<StateWith<Rng, Place>> try_state_from_text_with(
    std::string_view text, Rng rng, Place placement = {}, std::string_view source = "the text") {
  std::optional<StateWith<Rng, Place>> state;
  const auto join = [&](Position&& position, const detail::SavedGenerator& saved_rng,
                        const Placement* saved) {
    const auto given = arena::resume(position, rng, placement);
    auto loaded = given.rng();
    using BuiltIn = detail::BuiltIn<std::decay_t<decltype(given.placement())>>;
    detail::GeneratorText<decltype(loaded)>::load(loaded, saved_rng);
    if ((saved == nullptr) != (BuiltIn::in(given.placement()) == nullptr)) {
      detail::fail_other_placement(saved);
    }
    state.emplace(std::move(position), std::move(loaded),
                  saved == nullptr ? given.placement() : *BuiltIn::from(*saved));
    return state->checksum();
  };
  if (const std::optional<Error> error = detail::read_state(text, source, join)) return *error;
  return *std::move(state);
}

/// The same, but it raises the Error.
template <RandomEngine Rng, class Place = Placement>
[[nodiscard]] StateWith<Rng, Place> state_from_text_with(std::string_view text, Rng rng,
                                                         Place placement = {},
                                                         std::string_view source = "the text") {
  return souiller::detail::value_of(
      arena::try_state_from_text_with(text, std::move(rng), std::move(placement), source));
}

}  // namespace souiller::arena
