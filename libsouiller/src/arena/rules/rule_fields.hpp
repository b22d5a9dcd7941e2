#pragma once

#include <array>
#include <bit>
#include <climits>
#include <string_view>

#include "souiller/arena/rules/rules.hpp"

namespace souiller::arena::detail {

struct NumberField {
  std::string_view name;
  int Rules::*member;
  int lowest;
  int highest;
};

struct FlagField {
  std::string_view name;
  bool Rules::*member;
  int since = 1;  ///< The first version of saved games that has it.
};

// The rules' plain fields. Saved games and checksums hold them in this order, so it never changes.

inline constexpr auto number_fields = std::to_array<NumberField>({
    {"width", &Rules::width, min_side, max_side},
    {"height", &Rules::height, min_side, max_side},
    {"snakes", &Rules::snakes, 1, max_snakes},
    {"shrink_every", &Rules::shrink_every, 0, INT_MAX},
    {"minimum_food", &Rules::minimum_food, 0, INT_MAX},
    {"food_spawn_chance", &Rules::food_spawn_chance, 0, INT_MAX},
    {"hazard_damage", &Rules::hazard_damage, INT_MIN, INT_MAX},
    {"meals_per_dropping", &Rules::meals_per_dropping, 0, 255},
});

inline constexpr auto flag_fields = std::to_array<FlagField>({
    {"wrap", &Rules::wrap},
    {"solo", &Rules::solo},
    {"constrictor", &Rules::constrictor},
    {"first_food", &Rules::first_food},
    {"hunger", &Rules::hunger},
    {"ignore_turning_back", &Rules::ignore_turning_back},
    {"snail_mode", &Rules::snail_mode, 2},
    {"fill_to_win", &Rules::fill_to_win, 3},
});

/// A Cell, a Portal, a FoodKind or a Food as its numbers, which `std::bit_cast` converts both ways.
/// Saved games and checksums hold them in that order.
template <class Item>
using Numbers = std::array<int, sizeof(Item) / sizeof(int)>;

/// The version of saved games that is written.
inline constexpr int save_version = 3;

/// The bound on each number of a FoodKind. With it, no game's points can overflow.
inline constexpr int max_food_value = 1'000'000;

}  // namespace souiller::arena::detail
