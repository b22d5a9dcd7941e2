/// \file
/// Saved games, as readable text with a checksum. `source` names the file in errors.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "souiller/snake/detail/saved_state.hpp"
#include "souiller/snake/state.hpp"
#include "souiller/text.hpp"

namespace souiller::snake {

/// All of a state, so that play goes on identically after `state_from_text`.
[[nodiscard]] std::string to_text(const State& state);
/// Reads a state with built-in plug-ins. Raises an Error that names the line of any fault.
[[nodiscard]] State state_from_text(std::string_view text, std::string_view source = "the text");
/// The same, but it returns any Error.
[[nodiscard]] Result<State> try_state_from_text(std::string_view text,
                                                std::string_view source = "the text");

/// A position alone, without plug-ins.
[[nodiscard]] std::string to_text(const Position& position);
/// Reads a position's text. Raises an Error that names the line of any fault.
[[nodiscard]] Position position_from_text(std::string_view text,
                                          std::string_view source = "the text");
/// The same, but it returns any Error.
[[nodiscard]] Result<Position> try_position_from_text(std::string_view text,
                                                      std::string_view source = "the text");

namespace detail {
std::string state_text(const SavedState& state);
void read_state(std::string_view text, std::string_view source, const JoinState& join);
}  // namespace detail

/// A state with plug-ins of your own. Your generator is saved through its `<<` and `>>`, which the
/// standard engines have. Of your placement the text says only that there is one.
template <class Rng, class Place>
[[nodiscard]] std::string to_text(const BasicState<Rng, Place>& state) {
  return detail::state_text(detail::saved(state));
}

/// Reads that back. `rng` gives only the kind of generator: pass `Pcg32{}` for a game that was
/// started from a seed. A built-in placement comes from the text, so leave `placement` out for one.
template <RandomEngine Rng, detail::PlacementWith<Rng> Place = Placement>
[[nodiscard]] Result<StateWith<Rng, Place>> try_state_from_text_with(
    std::string_view text, Rng rng, Place placement = {}, std::string_view source = "the text") {
  std::optional<StateWith<Rng, Place>> state;
  const detail::JoinState join = detail::join_into(state, rng, placement);
  const auto read = [&] { detail::read_state(text, source, join); };
  if (const std::optional<Error> error = souiller::detail::error_of(read)) return *error;
  return *std::move(state);
}

/// The same, but it raises the Error.
template <RandomEngine Rng, detail::PlacementWith<Rng> Place = Placement>
[[nodiscard]] StateWith<Rng, Place> state_from_text_with(std::string_view text, Rng rng,
                                                         Place placement = {},
                                                         std::string_view source = "the text") {
  return souiller::detail::value_of(
      snake::try_state_from_text_with(text, std::move(rng), std::move(placement), source));
}

/// \cond
// Plug-ins of the wrong shape come here, for a short compile error.

template <class Rng, class Place = Placement>
requires(!detail::ArePlugIns<Rng, Place>) Result<State> try_state_from_text_with(
    std::string_view text, Rng /*rng*/, Place /*placement*/ = {}, std::string_view source = "") {
  detail::explain_plug_ins<Rng, Place>();
  return try_state_from_text(text, source);
}

template <class Rng, class Place = Placement>
requires(!detail::ArePlugIns<Rng, Place>) State
    state_from_text_with(std::string_view text, Rng /*rng*/, Place /*placement*/ = {},
                         std::string_view source = "") {
  detail::explain_plug_ins<Rng, Place>();
  return state_from_text(text, source);
}
/// \endcond

}  // namespace souiller::snake
