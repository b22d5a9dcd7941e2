// What both snake clients say.
#pragma once

#include <string>

#include "common/snake/options.hpp"

namespace common {

/// "Timed, skill 3", "Classic, Rooms, cycle pilot" or "Replay: Last game".
[[nodiscard]] std::string mode_name(const Options& options);

/// One line on the droppings and the timer that these options bring.
[[nodiscard]] std::string describe_skill(const Options& options);

}  // namespace common
