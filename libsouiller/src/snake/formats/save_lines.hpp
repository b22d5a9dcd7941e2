// What saved states and replays share.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "basics/text/line_reader.hpp"
#include "souiller/snake/state.hpp"

namespace souiller::snake::detail {

using souiller::detail::LineReader;

/// The ticks between a replay's checksums. Each reads the whole board, so a large one has fewer.
inline std::size_t check_interval(const Rules& rules) {
  return static_cast<std::size_t>(std::max(256, rules.width * rules.height));
}

std::string state_lines(const State& state);
State read_state_lines(LineReader& reader);

}  // namespace souiller::snake::detail
