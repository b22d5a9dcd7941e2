// The numbers of the search's evaluation. evaluation.hpp lists the features. To tune them again:
//
// 1. Build `fit_weights` with the preset `bench`. `fit_weights standard 2 2000 800` lets the search
//    play itself in 2,000 duels at 800 nodes a move, and prints the weights that predict them best.
// 2. Put those here, and serve that build on one port and the old one on another.
// 3. Keep them if they win a match of `python -m souiller evaluate --game arena --sprt`. Play
//    another bot too, since self-play hides faults.
// 4. Update the checksum of the test `ABudgetOfNodesGivesTheSameAnalysis`.
#pragma once

#include <array>

#include "arena/pilots/evaluation.hpp"

namespace souiller::arena::detail {

/// One for each Feature. A search blends the two by the game's phase.
struct Weights {
  Features early;
  Features late;
};

// A ruleset has the weights for a duel, and then those for more snakes. Royale's serve wherever
// hazards hurt. `bench/arena/fit_weights.cpp` has fitted them.

// clang-format off
inline constexpr std::array<Weights, 2> standard_weights{{
  {{   0,   32,  -18,    0,  -33,    7,  108,  108,   38,   -6,    0,    0,    0,  -11, 0},
   {  14,   86,  -12,    0,  119,    3,  -63,   78,   23,    7,  -30, -259,    0,   13, 0}},
  {{   0,    0,   -9,    0,  236,   10,  130,  255,   83,    8,    0,    0,    0,  -21, 0},
   {   6,   74,   -5,    0,   53,    1,   39,   92,   84,    1,  -25,  -84,    0,   11, 0}}}};

inline constexpr std::array<Weights, 2> royale_weights{{
  {{   0,   36,  -21,    1,   14,    3,   87,   54,   83,   -2,   -3, -213,  228,   11, 0},
   {  30,   37,   -7,  -31,  115,   16,  -64,  235,  -87,   11,    0,  -20, -428,   -2, 0}},
  {{   0,    0,  -18,    0,  252,    6,   98,  213,   74,    5,    0,   -4,  154,   31, 0},
   {  18,   57,   -3,  -20,  -58,    9,   29,   47,   91,    5,    0, -191, -156,  -36, 0}}}};
// clang-format on

// These were chosen in matches.

/// Pairs count for more than cells, since a snake can't fill a ragged area. Weights that were
/// fitted to this game played far worse.
inline constexpr Weights constrictor_weights = [] {
  Weights weights{};
  weights.early[Feature::area] = weights.late[Feature::area] = 20;
  weights.early[Feature::pairs] = weights.late[Feature::pairs] = 60;
  weights.early[Feature::off_centre] = -55;
  return weights;
}();

/// For each cell that a snake has grown in the search. No food spawns there, so without this a
/// snake would rather stay beside the last food than eat it.
inline constexpr int growth_bonus = 150;

/// Without hunger, nothing else makes a snake eat now rather than at the end of every search. So a
/// meal on the search's n-th turn is worth this much more, and the second number divided by n.
inline constexpr int meal_without_hunger = 500;
inline constexpr int early_meal_without_hunger = 1500;

/// Without hunger, for each move to food. It leads through any maze, where `food_nearness` fades.
inline constexpr int move_to_food = -30;

/// Without hunger, for each cell of `room`: enough that no meal is worth a dead end.
inline constexpr int room_without_hunger = 250;

/// A short snake seldom starves on 11 x 11, so the fit misses what that costs on a larger board.
inline constexpr int least_starving = -80;

inline constexpr int extra_rival = -700;  ///< For each after the first.
inline constexpr int draw_value = -1000;
inline constexpr int constrictor_draw_value = -250;

}  // namespace souiller::arena::detail
