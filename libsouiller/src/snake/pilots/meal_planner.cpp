#include "snake/pilots/meal_planner.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <tuple>

#include "snake/pilots/forecast.hpp"
#include "snake/pilots/meal_cost.hpp"
#include "souiller/detail/streams.hpp"
#include "souiller/random/draw.hpp"

namespace souiller::snake::detail {
namespace {

// It tries twenty routes to each new food, and two more on every tick. More would gain nothing.
// A trial costs the board's cells, so a board larger than 39 x 19 gets fewer.
constexpr int least_trial_cost = 750;
constexpr int credit_for_new_food = 20 * least_trial_cost;
constexpr int credit_per_tick = 2 * least_trial_cost;

// Each tick without a plan searches the whole board. These limit how many such ticks there are
// before the snake rests by circling, and how many between two rests.
constexpr int cells_before_first_rest = 1'200'000;
constexpr int searches_between_rests = 32;

constexpr int wandering_noise = 8;
constexpr int wandering_bias = 6;

}  // namespace

void MealPlanner::restart(const Position& position) {
  flood_.fit(grid_of(position));
  plan_.clear();
  ticks_spent_ = 0;
  credit_ = credit_for_new_food;
  searches_left_ =
      std::max(searches_between_rests, cells_before_first_rest / grid_of(position).cell_count());
  rest_left_ = 0;
  reseed(position);
}

void MealPlanner::reseed(const Position& position) {
  rng_ = generator_for(detail::Stream::snake_pilot, static_cast<std::uint64_t>(position.tick()));
}

Input MealPlanner::next(const Position& position) {
  ++ticks_spent_;
  if (searches_left_ == 0) start_rest(position);
  if (const Input input = rest(position); input != Input::none) return input;

  position.food() ? improve_plan(position) : reseed(position);
  if (plan_.empty() || !(plan_is_safe_ || is_last_chance(position))) {
    plan_.clear();
    --searches_left_;
    return stall(position);
  }
  const Input input = plan_.back();
  plan_.pop_back();
  return input;
}

void MealPlanner::improve_plan(const Position& position) {
  if (plan_.empty()) try_plan(position, 0, 0);
  const int trial_cost = std::max(least_trial_cost, grid_of(position).cell_count());
  for (credit_ += credit_per_tick; credit_ >= trial_cost; credit_ -= trial_cost) {
    const bool starts_afresh = plan_.empty() || draw_below(3) == 0;
    const int kept = starts_afresh ? 0 : draw_below(static_cast<int>(plan_.size()));
    int longest = std::min(position.length() + 4, 2 << draw_below(6));
    if (position.time_left() > 0) longest = std::min(longest, position.time_left() - kept);
    try_plan(position, kept, 1 + draw_below(longest));
  }
}

void MealPlanner::try_plan(const Position& position, int kept_ticks, int wandering_ticks) {
  trial_ = position;
  trial_inputs_.clear();
  std::for_each_n(plan_.rbegin(), kept_ticks, [&](Input input) { go(input); });
  const auto is_hungry = [&] { return trial_->status() == Status::playing && trial_->food(); };
  const auto style = static_cast<Style>(draw_below(3));
  for (; wandering_ticks > 0 && is_hungry(); --wandering_ticks) {
    go(wander(*trial_, style, wandering_noise));
  }
  if (is_hungry()) go_to_food();
  if (!trial_->food()) judge_trial();
}

void MealPlanner::go(Input input) {
  simulate(*trial_, input);
  trial_inputs_.push_back(input);
}

void MealPlanner::go_to_food() {
  const int food = game_of(*trial_).food;
  flood_.spread(*trial_, food);
  if (flood_.arrival(food) == Flood::never) return;
  for (trace_path(*trial_, food); !path_.empty(); path_.pop_back()) {
    go(way_to(*trial_, path_.back()));
  }
}

void MealPlanner::trace_path(const Position& position, int goal) {
  // Back from the goal, by one of the many shortest ways: mostly one that hugs what is there.
  const bool hugs = draw_below(3) != 0;
  const int first_side = draw_below(4);
  path_.clear();
  for (int cell = goal; flood_.arrival(cell) > 0;) {
    path_.push_back(cell);
    const int tick_before = flood_.arrival(cell) - 1;
    int best = std::numeric_limits<int>::max();
    int side = hugs ? first_side : draw_below(4);
    for (const int before : flood_.neighbours(cell)) {
      ++side;
      if (flood_.arrival(before) != tick_before) continue;
      const int rank = (hugs ? 4 * free_sides(position, before) : 0) + side % 4;
      if (rank < best) std::tie(best, cell) = std::tie(rank, before);
    }
  }
}

void MealPlanner::judge_trial() {
  if (std::equal(plan_.rbegin(), plan_.rend(), trial_inputs_.begin(), trial_inputs_.end())) return;
  // Every tick costs, so it can't put a meal off for ever.
  std::int64_t cost = ticks_spent_ + std::ssize(trial_inputs_) + dropping_cost(*trial_);
  const auto is_beaten = [&] { return !plan_.empty() && plan_is_safe_ && cost >= plan_cost_; };
  if (is_beaten()) return;
  flood_.spread(*trial_);
  cost += next_meal_cost(*trial_, flood_);
  if (is_beaten()) return;
  const bool is_safe = can_go_on(*trial_);
  if (!is_safe && !plan_.empty() && (plan_is_safe_ || cost >= plan_cost_)) return;
  plan_.assign(trial_inputs_.rbegin(), trial_inputs_.rend());
  plan_cost_ = cost;
  plan_is_safe_ = is_safe;
}

bool MealPlanner::is_last_chance(const Position& position) const {
  const bool is_starving =
      position.time_left() > 0 && position.time_left() <= std::ssize(plan_) + 2;
  return is_starving || ticks_spent_ > std::int64_t{2} * grid_of(position).cell_count();
}

Input MealPlanner::stall(const Position& position) {
  Input best = Input::none;
  std::tuple<bool, bool, int> best_merit{false, false, -1};
  for (const Input move : position.moves()) {
    if (!position.is_safe(move)) continue;
    trial_ = position;
    simulate(*trial_, move);
    flood_.spread(*trial_);
    const std::vector<int>& room = flood_.free_by_tick();
    std::tuple merit{false, false, std::accumulate(room.begin(), room.end(), 0)};
    if (can_go_on(*trial_)) {
      const int food = game_of(*trial_).food;
      const bool is_in_time = food == no_food || flood_.arrival(food) <= trial_->time_left();
      // With noise, or it would circle for ever in a shape that keeps the food unsafe.
      const int blocked_sides_bonus = 3 * (4 - free_sides(position, cell_ahead(position, move)));
      merit = {true, is_in_time, blocked_sides_bonus + draw_below(wandering_noise)};
    }
    if (merit > best_merit) std::tie(best_merit, best) = std::tie(merit, move);
  }
  return best;
}

bool MealPlanner::can_go_on(const Position& position) {
  // The flood takes no long ways round, so look for one if it finds no short one.
  return flood_.meets_trail() || walk_to_trail(position) || walker_->status() == Status::won;
}

bool MealPlanner::walk_to_trail(const Position& position) {
  const Grid& grid = grid_of(position);
  if (visited_.size() != grid.cell_count()) visited_ = Table<std::uint8_t>{grid.cell_count()};
  visited_.fill(0);
  for (const Cell cell : position.body()) visited_[grid.index(cell)] = 1;
  walker_ = position;
  walk_.clear();
  Game& game = Access::game(*walker_);
  game.food = no_food;  // That also stops the timer.
  while (game.status == Status::playing) {
    for (const Input move : walker_->moves()) {
      if (!walker_->is_safe(move) || visited_[cell_ahead(*walker_, move)] == 0) continue;
      walk_.push_back(cell_ahead(*walker_, move));
      return true;
    }
    simulate(*walker_, wander(*walker_, Style::hugging, 1));
    visited_[game.head.index()] = 1;
    walk_.push_back(game.head.index());
  }
  return false;
}

void MealPlanner::start_rest(const Position& position) {
  searches_left_ = searches_between_rests;
  loop_.clear();
  for (const Cell cell : position.body()) loop_.push_back(grid_of(position).index(cell));
  std::reverse(loop_.begin(), loop_.end());
  next_in_loop_ = loop_.size();

  flood_.spread(position);
  const auto is_nearer = [&](int a, int b) { return flood_.arrival(a) < flood_.arrival(b); };
  const auto nearest = std::min_element(loop_.begin(), loop_.end() - 1, is_nearer);
  if (position.length() > 1 && flood_.arrival(*nearest) != Flood::never) {
    trace_path(position, *nearest);
    loop_.insert(loop_.end(), path_.rbegin(), path_.rend());
  } else if (position.growth_owed() == 0 && walk_to_trail(position)) {
    loop_.insert(loop_.end(), walk_.begin(), walk_.end());
  } else {
    return;
  }
  rest_left_ = grid_of(position).cell_count();
  if (position.food() && position.time_left() > 0) {
    rest_left_ = std::min(rest_left_, position.time_left() / 4);
  }
}

Input MealPlanner::rest(const Position& position) {
  if (rest_left_ == 0) return Input::none;
  if (next_in_loop_ == loop_.size()) {
    // The last cell is one that the loop has passed already, so go on from there.
    loop_.erase(loop_.begin(), std::find(loop_.begin(), loop_.end(), loop_.back()));
    next_in_loop_ = 1;
  }
  const int cell = loop_[next_in_loop_++];
  const Input input = way_to(position, cell);
  const bool can_follow =
      input != Input::none && position.is_safe(input) && cell != game_of(position).food;
  rest_left_ = can_follow ? rest_left_ - 1 : 0;
  return can_follow ? input : Input::none;
}

Input MealPlanner::wander(const Position& position, Style style, int noise) {
  Input best = Input::none;
  int best_rank = std::numeric_limits<int>::max();
  for (const Input move : position.moves()) {
    if (!position.is_safe(move)) continue;
    const int exits = free_sides(position, cell_ahead(position, move));
    int rank = draw_below(noise) + (exits == 0 ? 100 : 0);
    if (style == Style::hugging) rank += wandering_bias * exits;
    if (style == Style::straight && move != position.heading()) rank += wandering_bias;
    if (rank < best_rank) std::tie(best_rank, best) = std::tie(rank, move);
  }
  return best;
}

int MealPlanner::cell_ahead(const Position& position, Input direction) const {
  return flood_.neighbours(game_of(position).head.index())[static_cast<std::size_t>(direction)];
}

int MealPlanner::free_sides(const Position& position, int cell) const {
  const FreeCells& free = game_of(position).board.free_cells();
  int count = 0;
  for (const int next : flood_.neighbours(cell))
    count += next != cell && free.contains(next) ? 1 : 0;
  return count;
}

int MealPlanner::draw_below(int bound) { return uniform_below(rng_, bound); }

}  // namespace souiller::snake::detail
