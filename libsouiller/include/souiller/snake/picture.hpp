#pragma once

#include <string>

#include "souiller/snake/position.hpp"

namespace souiller::snake {

/// The board as lines of text, each with its newline: `.` empty, `#` wall, `o` body, `*` food,
/// `x` dropping, and the head as `^`, `>`, `v` or `<`.
[[nodiscard]] std::string to_string(const Position& position);

}  // namespace souiller::snake
