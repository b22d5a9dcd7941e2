#pragma once

#include <string>

#include "common/snake/options.hpp"

namespace common {

/// Lets the chosen pilot, or else `survivor`, play a whole game at once. Returns the last board and
/// a line on how it ended. A chosen replay is played instead. In a match, pilots steer all.
[[nodiscard]] std::string play_headless(Options options);

}  // namespace common
