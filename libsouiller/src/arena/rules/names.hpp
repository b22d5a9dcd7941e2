// The enumerators' names, in their order. Files hold them, so they never change.
#pragma once

#include <array>
#include <string_view>

namespace souiller::arena::detail {

inline constexpr std::array<std::string_view, 9> status_names{
    "alive",     "out_of_health", "hazard",       "hit_wall", "hit_self",
    "hit_snake", "head_on",       "hit_dropping", "removed"};

}  // namespace souiller::arena::detail
