#pragma once

#include "basics/text/plug_in_lines.hpp"
#include "souiller/snake/rules/state.hpp"

namespace souiller::snake::detail {

/// Version 1 of a state or a position has the same lines.
inline constexpr int save_version = 2;

/// All that follows a state's first line.
State read_state_lines(LineReader& reader, const State& like);

}  // namespace souiller::snake::detail
