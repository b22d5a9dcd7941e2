#include "common/arena/line_up.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <vector>

#include "souiller/arena/rules/start.hpp"

namespace common {
namespace {

using souiller::Cell;
using souiller::arena::Input;

/// The cells that nothing has taken yet.
class Floor {
 public:
  explicit Floor(const souiller::arena::Rules& rules)
      : rules_(rules), open_(index_of({0, rules.height}), true) {
    for (const Cell wall : rules.walls) take(wall);
  }

  [[nodiscard]] std::vector<Cell> cells() const {
    std::vector<Cell> all;
    for (int index = 0; index < std::ssize(open_); ++index) {
      const Cell cell{index % rules_.width, index / rules_.width};
      if (open_[index_of(cell)]) all.push_back(cell);
    }
    return all;
  }

  /// The open cell beside `cell`, if it is one.
  [[nodiscard]] std::optional<Cell> next(Cell cell, Input way) const {
    (way == Input::left || way == Input::right ? cell.x : cell.y) +=
        way == Input::up || way == Input::left ? -1 : 1;
    const Cell wrapped{(cell.x + rules_.width) % rules_.width,
                       (cell.y + rules_.height) % rules_.height};
    if ((wrapped != cell && !rules_.wrap) || !open_[index_of(wrapped)]) return std::nullopt;
    return wrapped;
  }

  /// Returns whether it was open.
  bool take(Cell cell) {
    const bool was_open = open_[index_of(cell)];
    open_[index_of(cell)] = false;
    return was_open;
  }

  /// Takes all that can be reached from `first`.
  std::vector<Cell> take_region(Cell first) {
    std::vector<Cell> region;
    if (take(first)) region.push_back(first);
    for (std::size_t done = 0; done < region.size(); ++done) {
      for (const Input way : souiller::arena::directions) {
        if (const auto cell = next(region[done], way); cell && take(*cell)) region.push_back(*cell);
      }
    }
    return region;
  }

 private:
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(rules_.width) +
           static_cast<std::size_t>(cell.x);
  }

  const souiller::arena::Rules& rules_;
  std::vector<bool> open_;
};

/// A head and a neck near `wanted`. A clear run counts for more than nearness, and is taken too.
std::vector<Cell> take_start(Floor& floor, Cell wanted, Input wanted_way, int longest_run) {
  std::vector<Cell> best;
  std::tuple<std::size_t, int, bool> best_merit{};
  for (const Cell neck : floor.cells()) {
    for (const Input way : souiller::arena::directions) {
      std::vector<Cell> run{neck};
      while (std::ssize(run) < 2 + longest_run) {
        const std::optional<Cell> cell = floor.next(run.back(), way);
        if (!cell || cell == neck) break;
        run.push_back(*cell);
      }
      const std::tuple merit{run.size(), -std::abs(neck.x - wanted.x) - std::abs(neck.y - wanted.y),
                             way == wanted_way};
      if (merit <= best_merit) continue;
      best = run;
      best_merit = merit;
    }
  }
  if (best.size() < 2) throw souiller::Error("this maze has no room for so many snakes");
  for (const Cell cell : best) floor.take(cell);
  return {best[1], best[0], best[0]};
}

}  // namespace

void wall_up_all_but_the_largest_region(souiller::arena::Rules& rules) {
  Floor floor{rules};
  std::vector<Cell> largest;
  for (const Cell cell : floor.cells()) {
    std::vector<Cell> region = floor.take_region(cell);
    if (region.size() > largest.size()) std::swap(region, largest);
    rules.walls.insert(rules.walls.end(), region.begin(), region.end());
  }
}

souiller::arena::Position line_up(souiller::arena::Rules rules) {
  rules = normalised(rules);
  wall_up_all_but_the_largest_region(rules);
  Floor floor{rules};
  const int longest_run = std::min(static_cast<int>(floor.cells().size()) / (8 * rules.snakes), 6);
  souiller::arena::Scene scene;
  for (int snake = 0; snake < rules.snakes; ++snake) {
    const bool left = snake % 2 == 0;
    const Cell wanted{left ? rules.width / 8 : rules.width - 1 - rules.width / 8,
                      (snake + 1) * rules.height / (rules.snakes + 1)};
    scene.snakes.push_back(
        {take_start(floor, wanted, left ? Input::right : Input::left, longest_run)});
  }
  return arrange(rules, scene);
}

}  // namespace common
