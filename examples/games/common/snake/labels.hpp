// What both snake clients say.
#pragma once

#include <string>
#include <string_view>

#include "common/snake/options.hpp"
#include "souiller/snake/rules/status.hpp"

namespace common {

/// Why a game ended, such as "You hit a wall". Empty while it goes on.
[[nodiscard]] std::string_view cause_of_end(snake::Status status);

/// "Timed, skill 3", "Classic, Rooms, cycle pilot" or "Replay: Last game".
[[nodiscard]] std::string mode_name(const Options& options);

/// "Player 2 wins the round", "You win the match" or "The round is a draw".
[[nodiscard]] std::string outcome_of(const Match& match);

/// "Slowest" to "Fastest".
[[nodiscard]] std::string speed_name(int speed);

/// One line on the droppings and the timer that these options bring.
[[nodiscard]] std::string describe_skill(const Options& options);

}  // namespace common
