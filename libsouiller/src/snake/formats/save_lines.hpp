// What saved states and replays share.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "basics/text/line_reader.hpp"
#include "basics/text/plug_in_lines.hpp"
#include "souiller/snake/detail/saved_state.hpp"

namespace souiller::snake::detail {

using souiller::detail::LineReader;

/// The ticks between a replay's checksums. Each reads the whole board, so a large one has fewer.
inline std::size_t check_interval(const Rules& rules) {
  return static_cast<std::size_t>(std::max(256, rules.width * rules.height));
}

/// Version 2 of a state, a position or a replay has the same lines as version 1. It also allows a
/// user's own plug-ins, and counters that only an edit can give. Whatever fits version 1 is written
/// as that.
inline constexpr int newest_version = 2;

inline souiller::detail::PlacementName name_of(const SavedPlacement& placement) {
  return placement ? std::optional{placement->name()} : std::nullopt;
}

/// The first line, for this `kind` of file, and the lines of the state.
std::string state_lines(std::string_view kind, const SavedState& state);
void read_state_lines(LineReader& reader, std::string_view kind, const JoinState& join);

}  // namespace souiller::snake::detail
