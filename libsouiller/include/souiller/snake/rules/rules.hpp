#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "souiller/cell.hpp"
#include "souiller/detail/print.hpp"
#include "souiller/error.hpp"
#include "souiller/snake/rules/input.hpp"

namespace souiller::snake {

inline constexpr int min_side = 2;     ///< The least width or height of a board.
inline constexpr int max_side = 4096;  ///< The greatest width or height of a board.

/// Where the snake starts, when that is not a given cell.
enum class Start : std::uint8_t {
  centre,  ///< (width / 2, height / 2), heading right.
  corner,  ///< A corner without a wall, chosen by the seed, heading clockwise.
  random,  ///< A free cell, chosen by the seed.
};

/// "centre", "corner" or "random".
[[nodiscard]] std::string_view to_string(Start start);
SOUILLER_DETAIL_PRINT_AS(Start, to_string(value));

/// Everything that stays the same through a game. The defaults are the classic game, with one
/// point a meal.
struct Rules {
  int width = 20;             ///< From `min_side` to `max_side`.
  int height = 20;            ///< From `min_side` to `max_side`.
  bool wrap = false;          ///< Whether each edge leads to the opposite one.
  std::vector<Cell> walls{};  ///< Order and repeats don't matter.

  /// From a given or random cell the snake heads right, or the first open way if that is blocked.
  std::variant<Start, Cell> start = Start::centre;

  int start_length = 3;        ///< The snake starts as one cell, and grows to this length.
  int points_per_meal = 1;     ///< 0 or more.
  int meals_per_dropping = 0;  ///< 0: no droppings.
  int time_limit = 0;          ///< The ticks that the snake has for each meal. 0: no limit.
};

[[nodiscard]] bool operator==(const Rules& a, const Rules& b);

namespace detail {
std::string describe(const Rules& rules);

/// The Start of this name. Any other name is an Error.
[[nodiscard]] Start start_named(std::string_view name);
}  // namespace detail

SOUILLER_DETAIL_PRINT_AS(Rules, detail::describe(value));

/// Souiller: 39 x 19, a corner start and droppings. `skill` is 1, 2 or 3.
[[nodiscard]] Rules souiller_rules(int skill = 1, bool timed = true);

/// The classic game, as VaNiX plays it: ten points a meal.
[[nodiscard]] Rules classic_rules(int width = 20, int height = 20);

/// What is wrong with these rules, if anything: the form for programs without exceptions.
/// A wall on the start is allowed here, since `arrange` needs no start; see `check_start`.
[[nodiscard]] std::optional<Error> check_rules(const Rules& rules);

/// The Error that `start` would raise for these rules, if any.
[[nodiscard]] std::optional<Error> check_start(const Rules& rules);

/// The same rules, with each wall once and in reading order. Raises what `check_rules` finds.
[[nodiscard]] Rules normalised(Rules rules);

}  // namespace souiller::snake
