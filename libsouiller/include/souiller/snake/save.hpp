// Saved games, as readable text with a checksum. `source` names the file in errors.
#pragma once

#include <string>
#include <string_view>

#include "souiller/snake/state.hpp"
#include "souiller/text.hpp"

namespace souiller::snake {

/// All of a state, so that play goes on identically after `state_from_text`.
[[nodiscard]] std::string to_text(const State& state);
[[nodiscard]] State state_from_text(std::string_view text, std::string_view source = "the text");
[[nodiscard]] Result<State> try_state_from_text(std::string_view text,
                                                std::string_view source = "the text");

/// A position alone, without plug-ins.
[[nodiscard]] std::string to_text(const Position& position);
[[nodiscard]] Position position_from_text(std::string_view text,
                                          std::string_view source = "the text");
[[nodiscard]] Result<Position> try_position_from_text(std::string_view text,
                                                      std::string_view source = "the text");

template <class Rng, class Place>
std::string to_text(const BasicState<Rng, Place>& /*state*/) {
  static_assert(sizeof(Rng) == 0,
                "Plug-ins of your own can't be saved as text. Save state.position() and your "
                "generator, and join them again with the constructor of BasicState.");
  return {};
}

}  // namespace souiller::snake
