#pragma once

#include <array>
#include <functional>

#include "souiller/arena/rules/position.hpp"

namespace souiller::arena::detail {

/// The four directions. Among equal moves, a pilot takes the earliest.
using Preference = std::array<Input, 4>;

Input search_in_order(const Position& position, int snake, Preference order,
                      const std::function<bool()>& may_go_on);

}  // namespace souiller::arena::detail
