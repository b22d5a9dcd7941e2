// What the client says of the library's answers.
#pragma once

#include <chrono>
#include <string>

#include "common/strings.hpp"
#include "souiller/tiles/play/session.hpp"
#include "souiller/tiles/solver/advice.hpp"

namespace solitile {

namespace tiles = souiller::tiles;

using common::counted;

/// "4:07" or "1:04:07".
[[nodiscard]] std::string clock_text(std::chrono::milliseconds time);

/// "turtle, board 34728".
[[nodiscard]] std::string game_name(const tiles::Game& game);

/// The library's messages begin small and have no full stop.
[[nodiscard]] std::string sentence(const std::string& message);

/// What a button would do, for the corner of the screen. Empty if nothing.
[[nodiscard]] std::string meaning_of(tiles::Effect effect, const tiles::Session& session);

/// What to say once a click has had this effect. Empty if the board says it all.
[[nodiscard]] std::string message_after(tiles::Effect effect, const tiles::Session& session);

/// The answer to Winning Move, or to Go Back.
[[nodiscard]] std::string message_of(const tiles::Advice& advice, bool going_back);

/// "Board 7", or "Shuffle 7".
[[nodiscard]] std::string board_name(int number, bool plain_shuffle);

}  // namespace solitile
