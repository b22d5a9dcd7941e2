#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "snake/pilots/flood.hpp"
#include "snake/pilots/table.hpp"
#include "souiller/random/pcg32.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake::detail {

/// Plays under any rules. It keeps a plan for the next meal, and on every tick tries variations:
/// part of the plan, a short wander, and the shortest way on to the food. Each is played out with
/// the real tick, and judged by the position after the meal. What counts most is whether the snake
/// then has a loop to go round. The costs of meal_cost.hpp come next.
class MealPlanner {
 public:
  /// Forgets its plan.
  void restart(const Position& position);

  /// The next input, for the position that its inputs have led to since `restart`.
  Input next(const Position& position);

 private:
  enum class Style : std::uint8_t { aimless, hugging, straight };

  void reseed(const Position& position);
  void improve_plan(const Position& position);
  void try_plan(const Position& position, int kept_ticks, int wandering_ticks);
  void go(Input input);
  void go_to_food();
  void judge_trial();

  /// Fills `path_`, the goal first. `flood_` must have spread from `position` as far as `goal`.
  void trace_path(const Position& position, int goal);

  /// Whether it is time to eat even though that looks fatal: as the timer runs out, or after two
  /// ticks for each cell.
  [[nodiscard]] bool is_last_chance(const Position& position) const;

  /// A move that keeps the snake alive while it has no plan to follow.
  Input stall(const Position& position);

  /// Whether the snake can find a loop to go round. `flood_` must have spread from `position`.
  bool can_go_on(const Position& position);

  /// Looks for a way to any cell that the snake has been on, and puts its cells into `walk_`.
  bool walk_to_trail(const Position& position);

  /// Finds a loop to go round for about as many ticks as the board has cells, if there is one.
  /// That needs no search, so a long wait takes linear time.
  void start_rest(const Position& position);

  /// The next move round that loop; `none` once the rest is over.
  Input rest(const Position& position);

  Input wander(const Position& position, Style style, int noise);
  [[nodiscard]] int cell_ahead(const Position& position, Input direction) const;
  [[nodiscard]] int free_sides(const Position& position, int cell) const;
  int draw_below(int bound);

  std::vector<Input> plan_;  ///< The inputs up to the meal, the last first.
  bool plan_is_safe_ = false;
  std::int64_t plan_cost_ = 0;
  std::int64_t ticks_spent_ = 0;  ///< Since `restart`.
  int credit_ = 0;                ///< The search that it may still do, in cells.
  Pcg32 rng_{0};

  int searches_left_ = 0;  ///< The ticks without a plan until the next rest.
  int rest_left_ = 0;      ///< In ticks.
  std::vector<int> loop_;  ///< Cells in the order that the head enters them.
  std::size_t next_in_loop_ = 0;

  std::optional<Position> trial_;
  std::vector<Input> trial_inputs_;

  // Kept only for their memory.
  Flood flood_;
  std::vector<int> path_;
  std::optional<Position> walker_;
  std::vector<int> walk_;
  Table<std::uint8_t> visited_;
};

}  // namespace souiller::snake::detail
