#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "souiller/cell.hpp"
#include "souiller/detail/print.hpp"
#include "souiller/snake/rules/input.hpp"
#include "souiller/text.hpp"

namespace souiller::arena {

using snake::directions;
using snake::Input;

inline constexpr int min_side = 3;         ///< The least width or height of a board.
inline constexpr int max_side = 128;       ///< The greatest width or height of a board.
inline constexpr int max_snakes = 16;      ///< On one board.
inline constexpr int max_health = 100;     ///< A snake starts with it, and each meal restores it.
inline constexpr int max_length = 65'535;  ///< A snake stops growing there.
inline constexpr int max_food_kinds = 8;   ///< In `Rules::food_kinds`.
inline constexpr int max_food_stack = 16;  ///< How often one cell may be listed as food.
inline constexpr int max_hazard_stack = 255;  ///< How often one cell may be listed as a hazard.

/// A head that enters one of the two cells goes on from the other, in the same direction and turn.
struct Portal {
  Cell a;  ///< One end.
  Cell b;  ///< The other end.

  friend bool operator==(const Portal&, const Portal&) = default;
};

/// Food of every kind restores all health.
struct FoodKind {
  int growth = 1;  ///< A negative one takes from the tail, down to a length of 2.
  int points = 1;  ///< What a meal scores.
  int weight = 1;  ///< Its share of the draw, from 0 to a million. With 0, only you place it.

  friend bool operator==(const FoodKind&, const FoodKind&) = default;
};

/// Everything that stays the same through a game. The defaults are Battlesnake's standard game.
struct Rules {
  int width = 11;              ///< From `min_side` to `max_side`.
  int height = 11;             ///< From `min_side` to `max_side`.
  int snakes = 4;              ///< How many start, from 1 to `max_snakes`.
  bool wrap = false;           ///< Whether each edge leads to the opposite one.
  bool solo = false;           ///< The game goes on until no snake is left.
  bool constrictor = false;    ///< Every turn, all food goes, and all snakes grow and heal.
  int shrink_every = 0;        ///< Royale: hazards take another line after so many turns. 0: never.
  bool first_food = true;      ///< Whether the game starts with food.
  int minimum_food = 1;        ///< Food is topped up to this after each turn.
  int food_spawn_chance = 15;  ///< As in Battlesnake, 15 means 14% a turn, and 101 or more always.
  int hazard_damage = 14;      ///< For each hazard on a head's cell. A negative one heals.
  bool snail_mode = false;  ///< Tails leave trails of hazards that fade. Not with `shrink_every`.

  // The rest is not Battlesnake's.
  std::vector<Cell> walls{};      ///< Order and repeats don't matter.
  std::vector<Portal> portals{};  ///< No cell may be in two of them.
  std::vector<Cell> starts{};     ///< One for each snake. If there are none, the seed chooses.
  std::vector<Input> headings{};  ///< Where each snake heads until it has a neck. If none, up.
  std::vector<FoodKind> food_kinds{FoodKind{}};  ///< From 1 to `max_food_kinds`.
  int meals_per_dropping = 0;                    ///< From 1 to 255, or 0 for no droppings.
  bool hunger = true;                            ///< Whether each turn costs one health.
  bool ignore_turning_back = false;  ///< If so, a move towards the neck goes straight on.
  bool fill_to_win = false;  ///< If so, a full board ends the game, and food may spawn by a head.
};

[[nodiscard]] bool operator==(const Rules& a, const Rules& b);

namespace detail {
using namespace souiller::detail;

std::string describe(const Rules& rules);
}  // namespace detail

SOUILLER_DETAIL_PRINT_AS(Rules, detail::describe(value));

/// The six names that `battlesnake_rules` takes.
[[nodiscard]] std::vector<std::string_view> ruleset_names();

/// An official ruleset on 11 x 11, with the defaults of Battlesnake's command line. The map is
/// "standard", "empty", "royale" or "snail_mode". As there, a game of one snake is `solo`.
[[nodiscard]] Rules battlesnake_rules(std::string_view ruleset = "standard", int snakes = 4,
                                      std::string_view map = "standard");
/// The same, but it returns any Error.
[[nodiscard]] Result<Rules> try_battlesnake_rules(std::string_view ruleset = "standard",
                                                  int snakes = 4,
                                                  std::string_view map = "standard");

/// An arcade game: no hunger, a food for each snake, no turning back, a win on a full board, and
/// safe starts and headings. One snake starts in the middle. `check_start` finds a bad number.
/// To give `on_level` your own starts, empty the `headings` that this sets.
[[nodiscard]] Rules arcade_rules(int width = 20, int height = 20, int snakes = 1);

/// What is wrong with these rules, if anything. `check_start` also finds a blocked start and a lack
/// of room.
[[nodiscard]] std::optional<Error> check_rules(const Rules& rules);

/// The same rules, with each wall once and in reading order. Raises what `check_rules` finds.
[[nodiscard]] Rules normalised(Rules rules);

}  // namespace souiller::arena
