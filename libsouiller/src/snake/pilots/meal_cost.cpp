#include "snake/pilots/meal_cost.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace souiller::snake::detail {
namespace {

// Tuned on timed Souiller at skills 2 and 3. The score hardly depends on their exact values.
constexpr int cost_of_open_side = 15;
constexpr int cost_of_corridor = 80;
constexpr int cost_of_joining_obstacles = 240;
constexpr int cost_of_dead_end_cell = 400;
constexpr int cost_of_tick_to_food = 20;
constexpr int cost_of_lost_food = 8000;
constexpr int ticks_to_spare = 6;  ///< Food that leaves fewer on the timer counts as partly lost.
constexpr int deepest_dead_end = 12;

/// The board as it will be once the tail's cell is a dropping and the body has moved away.
class AfterDropping {
 public:
  explicit AfterDropping(const Position& position)
      : position_(position), dropping_(position.tail()) {}

  [[nodiscard]] std::optional<Cell> open_neighbour(Cell cell, Input direction) const {
    const std::optional<Cell> next = position_.neighbour(cell, direction);
    if (!next || *next == dropping_) return std::nullopt;
    const Content content = position_.at(*next);
    return content == Content::wall || content == Content::dropping ? std::nullopt : next;
  }

  [[nodiscard]] int open_sides(Cell cell) const {
    return static_cast<int>(std::count_if(directions.begin(), directions.end(), [&](Input way) {
      return open_neighbour(cell, way).has_value();
    }));
  }

  /// The length of the dead end that has its tip at `cell`.
  [[nodiscard]] int dead_end_depth(Cell cell) const {
    int depth = 1;
    for (Cell before = cell; depth < deepest_dead_end; ++depth) {
      std::optional<Cell> onwards;
      for (const Input direction : directions) {
        const std::optional<Cell> next = open_neighbour(cell, direction);
        if (next && next != before) onwards = next;
      }
      if (!onwards || open_sides(*onwards) > 2) break;
      before = std::exchange(cell, *onwards);
    }
    return depth;
  }

  /// Whether the cell on this side of the dropping leads round it to the next side, clockwise.
  [[nodiscard]] bool leads_round(Cell side, Input direction) const {
    const Input turned = directions[(static_cast<std::size_t>(direction) + 1) % directions.size()];
    return open_neighbour(side, turned) && open_neighbour(dropping_, turned);
  }

 private:
  const Position& position_;
  Cell dropping_;
};

}  // namespace

int dropping_cost(const Position& position) {
  if (position.droppings_owed() == 0) return 0;
  const AfterDropping board{position};
  int cost = 0;
  int obstacles_touched = 0;
  for (const Input direction : directions) {
    const std::optional<Cell> side = board.open_neighbour(position.tail(), direction);
    if (!side) continue;
    cost += cost_of_open_side;
    const int exits = board.open_sides(*side);
    if (exits == 2) cost += cost_of_corridor;
    if (exits < 2) cost += cost_of_dead_end_cell * (1 + board.dead_end_depth(*side));
    if (!board.leads_round(*side, direction)) ++obstacles_touched;
  }
  return cost + cost_of_joining_obstacles * std::max(0, obstacles_touched - 1);
}

std::int64_t next_meal_cost(const Position& position, const Flood& flood) {
  const int deadline = position.time_left() > 0 ? position.time_left() : Flood::never;
  const auto cost_at = [&](std::int64_t ticks) {
    const std::int64_t lateness =
        std::clamp<std::int64_t>(ticks + ticks_to_spare - deadline, 0, ticks_to_spare + 1);
    return ticks * cost_of_tick_to_food + lateness * cost_of_lost_food / (ticks_to_spare + 1);
  };
  std::int64_t sum = 0;
  int unreached = position.free_count();
  int ticks = 0;
  for (const int cells : flood.free_by_tick()) {
    sum += cells * cost_at(++ticks);
    unreached -= cells;
  }
  const std::int64_t wait = std::max(ticks, std::min(deadline, position.length()));
  sum += unreached * (wait * cost_of_tick_to_food + cost_of_lost_food);
  return sum / std::max(1, position.free_count());
}

}  // namespace souiller::snake::detail
