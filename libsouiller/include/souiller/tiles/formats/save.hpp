/// \file
/// Saved games, as readable text with a checksum. `source` names the file in errors.
#pragma once

#include <string>
#include <string_view>

#include "souiller/engine/detail/text_io.hpp"
#include "souiller/text.hpp"
#include "souiller/tiles/rules/game.hpp"
#include "souiller/tiles/rules/state.hpp"

namespace souiller::tiles {

/// Spells out the layout, the faces and every turn, those undone too. Reading plays them again.
[[nodiscard]] std::string to_text(const Game& game);
/// Reads a saved game, or what `engine::replay_text` writes. Raises an Error that names the line of
/// any fault.
[[nodiscard]] Game game_from_text(std::string_view text, std::string_view source = "the text");
/// The same, but it returns any Error.
[[nodiscard]] Result<Game> try_game_from_text(std::string_view text,
                                              std::string_view source = "the text");

/// A state is saved as a game that starts there, and any saved game reads as its present state.
[[nodiscard]] std::string to_text(const State& state);
/// The present state of a saved game. Raises an Error that names the line of any fault.
[[nodiscard]] State state_from_text(std::string_view text, std::string_view source = "the text");
/// The same, but it returns any Error.
[[nodiscard]] Result<State> try_state_from_text(std::string_view text,
                                                std::string_view source = "the text");

}  // namespace souiller::tiles

/// \cond
template <>
struct souiller::engine::detail::BuiltInFormat<souiller::tiles::State> {
  static constexpr std::string_view name = "tiles";
  static std::string write(const tiles::State& state) { return tiles::to_text(state); }
  static tiles::State read(LineReader& reader, const tiles::State& like);
};
/// \endcond
