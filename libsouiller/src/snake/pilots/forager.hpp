#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "snake/pilots/flood.hpp"
#include "snake/pilots/table.hpp"
#include "souiller/random/pcg32.hpp"
#include "souiller/snake/position.hpp"

namespace souiller::snake::detail {

/// Plays under any rules. It keeps a plan for the next meal, and on every tick tries variations:
/// part of the plan, a short wander, and the shortest way on to the food. Each is played out with
/// the real tick, and judged by the position that it ends in.
class Forager {
 public:
  /// Forgets its plan.
  void restart(const Position& position);

  /// The next input, for the position that its inputs have led to since `restart`.
  Input next(const Position& position);

 private:
  enum class Gait : std::uint8_t { aimless, hugging, straight };

  void improve_plan(const Position& position);
  void try_plan(const Position& position, int kept_ticks, int wandering_ticks);
  void go(Input input);
  void go_to_food();
  void judge_trial();

  /// Whether it is time to eat even though that looks fatal.
  [[nodiscard]] bool is_last_chance(const Position& position) const;

  /// A move that keeps the snake alive while it has no plan to follow.
  Input bide(const Position& position);

  /// Whether the snake can find a loop to go round. `flood_` must have spread from `position`.
  bool can_go_on(const Position& position);

  Input wander(const Position& position, Gait gait, int noise);
  [[nodiscard]] int cell_ahead(const Position& position, Input direction) const;
  [[nodiscard]] int free_sides(const Position& position, int cell) const;
  int draw_below(int bound);

  std::vector<Input> plan_;  ///< The inputs up to the meal, the last first.
  bool plan_is_safe_ = false;
  std::int64_t plan_cost_ = 0;
  std::int64_t ticks_spent_ = 0;  ///< Since `restart`.
  int credit_ = 0;                ///< The search that it may still do, in cells.
  Pcg32 rng_{0};

  std::optional<Position> trial_;
  std::vector<Input> trial_inputs_;

  // Kept only for their memory.
  Flood flood_;
  std::vector<int> path_;
  std::optional<Position> walker_;
  Table<std::uint8_t> trodden_;
};

}  // namespace souiller::snake::detail
