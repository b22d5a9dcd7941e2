// A state's lines without the header, for the formats that hold one.
#pragma once

#include <cstdint>
#include <string>

#include "souiller/snake/state.hpp"
#include "text/line_reader.hpp"

namespace souiller::snake::detail {

using souiller::detail::LineReader;

std::string state_lines(const State& state);
State read_state_lines(LineReader& reader);

}  // namespace souiller::snake::detail
