#pragma once

#include "common/arena/match.hpp"
#include "souiller/engine/history.hpp"

namespace common {

/// Reads an `arena-match` of release 1.1.0, and plays its moves to check them.
/// docs/games/data-folder.md describes the file.
[[nodiscard]] souiller::engine::History<Match> match_from_json(std::string_view text,
                                                               std::string_view source);

}  // namespace common
