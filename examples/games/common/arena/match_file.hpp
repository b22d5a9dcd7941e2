// Reads matches. `engine::replay_text` writes them. docs/games/data-folder.md describes the files.
#pragma once

#include "common/arena/match.hpp"
#include "souiller/arena/formats/replay.hpp"

namespace common {

using MatchHistory = souiller::engine::History<Match>;

/// These read a `match-replay`, and the JSON of an `arena-match`. They play the moves to check
/// them.
[[nodiscard]] MatchHistory match_from_text(std::string_view text, std::string_view source);
[[nodiscard]] MatchHistory match_from_json(std::string_view text, std::string_view source);

}  // namespace common
