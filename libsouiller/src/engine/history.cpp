#include "souiller/engine/history.hpp"

#include <string>

#include "souiller/error.hpp"

namespace souiller::engine::detail {

void fail_bad_turn_count(std::size_t turns, std::size_t most) {
  souiller::detail::fail("the number of turns is " + std::to_string(turns) +
                         "; it must be from 0 to " + std::to_string(most));
}

void fail_unplayed_turn(std::size_t turn, std::size_t turns_played) {
  souiller::detail::fail("turn " + std::to_string(turn) + " has not been played: " +
                         std::to_string(turns_played) + " have, and they are counted from 0");
}

}  // namespace souiller::engine::detail
