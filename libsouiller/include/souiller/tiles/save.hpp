// Saved games, as readable text with a checksum. `source` names the file in errors.
#pragma once

#include <string>
#include <string_view>

#include "souiller/text.hpp"
#include "souiller/tiles/game.hpp"
#include "souiller/tiles/state.hpp"

namespace souiller::tiles {

/// Spells out the layout, the faces and every turn, those undone too. Reading plays them again.
[[nodiscard]] std::string to_text(const Game& game);
[[nodiscard]] Game game_from_text(std::string_view text, std::string_view source = "the text");
[[nodiscard]] Result<Game> try_game_from_text(std::string_view text,
                                              std::string_view source = "the text");

/// A state is saved as a game that starts there, and any saved game reads as its present state.
[[nodiscard]] std::string to_text(const State& state);
[[nodiscard]] State state_from_text(std::string_view text, std::string_view source = "the text");
[[nodiscard]] Result<State> try_state_from_text(std::string_view text,
                                                std::string_view source = "the text");

}  // namespace souiller::tiles
