// What the two flood fills behind `territory` share. In each step of a fill, every snake's *front*
// moves to its open neighbours, 64 cells at a time, and the snake claims the cells that it wins.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "grid/byte_bits.hpp"
#include "souiller/arena/rules/detail/game.hpp"

namespace souiller::arena::detail {

using Word = std::uint64_t;

/// Cells of one word that a snake has won. A fill reports no cell twice.
struct Claim {
  unsigned snake;
  std::size_t word;
  Word cells;
  Word food;          ///< Those of the cells that have food.
  Word hazards;       ///< Those that have a hazard.
  Word edge;          ///< Those on an edge that doesn't wrap.
  int moves_to_food;  ///< After which the snake reached food, won or not; else more than any.
  int pairs;          ///< For `Fill::pairs`. Each is in the claim of its later cell.
};

// The tests that make bitboards of squares and of stacks of hazards.
inline constexpr auto is_vacant = [](Square square) { return occupant(square) == Square::empty; };
inline constexpr auto is_food = [](Square square) { return has_food(square); };
constexpr auto is_at_least(std::uint8_t least) {
  return [least](std::uint8_t stacked) { return stacked >= least; };
}

/// The fewest hazards that would kill a snake on a cell without food, or 0 if no number would.
inline std::uint8_t lethal_stack(const Game& game, const Record& snake) {
  if (game.board.hazards() == nullptr) return 0;
  const Rules& rules = game.map->rules;
  const int health = snake.health - (rules.hunger ? 1 : 0);
  if (rules.hazard_damage <= 0) return rules.hazard_damage == 0 && health == 0 ? 1 : 0;
  return static_cast<std::uint8_t>(std::max(health - 1, 0) / rules.hazard_damage + 1);
}

enum class Fill : std::uint8_t {
  territory,  ///< As that function's contract says.
  pairs,      ///< The same, and it counts the pairs of neighbours among each snake's cells.

  /// For the search. Each tail leaves a cell at every step, as if it left no droppings, so a snake
  /// that is walled in gets out only if a tail frees it in time. Snakes that meet all go on, and
  /// the cells that they share go to the longest, or to nobody.
  area,
};

/// No tail starts to leave cells after this step. A higher stack counts as less.
inline constexpr std::size_t last_start = 6;

/// The step on which a snake's tail leaves its cell, counted from 1, or 0 if it never does.
inline std::size_t start_of_tail(const Record& snake, Fill kind) {
  if (kind != Fill::area) return (snake.stack | snake.droppings_owed) == 0 ? 1 : 0;
  return std::min(std::size_t{snake.stack} + 1, last_start);
}

}  // namespace souiller::arena::detail
