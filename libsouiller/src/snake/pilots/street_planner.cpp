#include "snake/pilots/street_planner.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "snake/pilots/forecast.hpp"

namespace souiller::snake::detail {
namespace {

constexpr int forever = std::numeric_limits<int>::max();

}  // namespace

bool StreetPlanner::plan(const Position& position) {
  const Grid& grid = grid_of(position);
  if (grid.width != grid_.width || grid.height != grid_.height) {
    streets_.emplace(grid);
    visited_ = Table<int>{streets_->place_count()};
    distance_ = Table<int>{grid.cell_count()};
    grid_ = grid;
  }
  full_length_ = position.length() + position.growth_owed();
  food_ = game_of(position).food;
  if (!lay_body(position)) {
    streets_->reverse();
    if (!lay_body(position)) return false;
  }
  measure_distances();
  route_.clear();
  try_route(nearer_exit(), forever);
  try_route(nearer_exit(), full_length_);
  return true;
}

Input StreetPlanner::next(const Position& position) {
  if (now_ > forever / 2) plan(position);  // This counts time from zero again, before it overflows.
  if (route_.empty()) try_route(nearer_exit(), full_length_);  // There is no food.
  const Streets::Pair& exits = streets_->exits(head_);
  const std::size_t unplanned = exits[0] == route_.back() ? 1 : 0;
  if (exits[0] != exits[1] && may_take(unplanned, full_length_)) try_route(unplanned, full_length_);
  enter(route_.back());
  route_.pop_back();
  return way_to(position, head_);
}

bool StreetPlanner::lay_body(const Position& position) {
  const Game& game = game_of(position);
  visited_.fill(-1);
  now_ = -1;
  enter(game.tail);
  while (head_ != game.head.index()) {
    const int cell = game.board.towards_head(head_);
    const Streets::Pair& exits = streets_->exits(head_);
    const std::size_t exit = exits[0] == cell ? 0 : 1;
    if (exits[exit] != cell || !may_take(exit, forever)) return false;
    enter(cell);
  }
  // Even a single cell can't turn back.
  const Streets::Pair& exits = streets_->exits(head_);
  return way_to(position, exits[0]) != Input::none && way_to(position, exits[1]) != Input::none;
}

void StreetPlanner::measure_distances() {
  distance_.fill(forever);
  if (food_ == no_food) return;
  const Cell head = grid_.cell(head_);
  const auto is_in_the_way = [&](int index) {
    if (visited_[index] < 0) return false;
    const Cell cell = grid_.cell(index);
    const int ticks_until_free = visited_[index] + full_length_ - now_;
    return ticks_until_free > std::abs(cell.x - head.x) + std::abs(cell.y - head.y);
  };
  distance_[food_] = 0;
  cells_.assign(1, food_);
  for (std::size_t next = 0; next < cells_.size(); ++next) {
    const int cell = cells_[next];
    for (const int before : streets_->entries(cell)) {
      if (distance_[before] != forever || is_in_the_way(before)) continue;
      distance_[before] = distance_[cell] + 1;
      cells_.push_back(before);
    }
  }
}

bool StreetPlanner::may_take(std::size_t exit, int lifetime) const {
  const int cell = streets_->exits(head_)[exit];
  const int other = streets_->exits(head_)[1 - exit];
  const int tail_time = std::max(0, now_ + (cell == food_ ? 1 : 2) - lifetime);
  const auto is_held = [&](int place) { return visited_[place] >= tail_time; };
  if (is_held(cell)) return false;
  const bool has_choice = other != cell && !is_held(other);
  // To come back to a ring or a face that the body touches would close a circle.
  return !has_choice || !is_held(streets_->loops(cell)[exit]);
}

// On a tie it crosses the junction, which leaves fewer gaps beside the body.
std::size_t StreetPlanner::nearer_exit() const {
  const Streets::Pair& exits = streets_->exits(head_);
  return distance_[exits[1]] <= distance_[exits[0]] ? 1 : 0;
}

void StreetPlanner::enter(int cell) {
  head_ = cell;
  visited_[cell] = ++now_;
  for (const int loop : streets_->loops(cell)) visited_[loop] = now_;
}

void StreetPlanner::try_route(std::size_t first_exit, int lifetime) {
  const int head = head_;
  const int now = now_;
  cells_.clear();
  undo_.clear();
  for (std::size_t exit = first_exit;; exit = nearer_exit()) {
    const int cell = streets_->exits(head_)[may_take(exit, lifetime) ? exit : 1 - exit];
    for (const int place : {cell, streets_->loops(cell)[0], streets_->loops(cell)[1]}) {
      undo_.emplace_back(place, visited_[place]);
    }
    enter(cell);
    cells_.push_back(cell);
    if (cell == food_ || food_ == no_food) {
      route_.assign(cells_.rbegin(), cells_.rend());
      break;
    }
    if (cells_.size() == route_.size()) break;
  }
  for (; !undo_.empty(); undo_.pop_back()) visited_[undo_.back().first] = undo_.back().second;
  head_ = head;
  now_ = now;
}

}  // namespace souiller::snake::detail
