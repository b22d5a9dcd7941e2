// The enumerators' names, in their order. Files hold them, so they never change.
#pragma once

#include <array>
#include <string_view>

namespace souiller::snake::detail {

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

inline constexpr Names<5> input_names{"up", "right", "down", "left", "none"};
inline constexpr Names<3> start_names{"centre", "corner", "random"};
inline constexpr Names<6> status_names{"playing",  "won",          "hit_wall",
                                       "hit_self", "hit_dropping", "starved"};

/// In pictures and files, the four directions.
inline constexpr std::string_view arrows = "^>v<";

}  // namespace souiller::snake::detail
