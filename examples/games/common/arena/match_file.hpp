// A match as a replay file. docs/games/data-folder.md describes it.
#pragma once

#include <string>
#include <string_view>

#include "common/arena/match.hpp"
#include "souiller/engine/history.hpp"

namespace common {

using MatchHistory = souiller::engine::History<Match>;

/// Whether a file is meant to be a match, be it sound or not.
[[nodiscard]] bool is_match_text(std::string_view bytes);

/// Plays the moves to check them, and gives them as undone.
[[nodiscard]] MatchHistory match_from_text(std::string_view text, std::string_view source);
[[nodiscard]] std::string to_text(const MatchHistory& history);

}  // namespace common
