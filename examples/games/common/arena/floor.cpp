#include "common/arena/floor.hpp"

#include <utility>

namespace common {
namespace {

/// Takes all that can be reached from `first`.
std::vector<Floor::Cell> take_region(Floor& floor, Floor::Cell first) {
  std::vector<Floor::Cell> region;
  if (floor.take(first)) region.push_back(first);
  for (std::size_t done = 0; done < region.size(); ++done) {
    for (const auto way : souiller::arena::directions) {
      const auto cell = floor.next(region[done], way);
      if (cell && floor.take(*cell)) region.push_back(*cell);
    }
  }
  return region;
}

}  // namespace

Floor::Floor(const souiller::arena::Rules& rules)
    : rules_(rules), open_(index_of({0, rules.height}), true) {
  for (const Cell wall : rules.walls) take(wall);
}

std::vector<Floor::Cell> Floor::cells() const {
  std::vector<Cell> all;
  for (int index = 0; index < std::ssize(open_); ++index) {
    const Cell cell{index % rules_.width, index / rules_.width};
    if (open_[index_of(cell)]) all.push_back(cell);
  }
  return all;
}

std::optional<Floor::Cell> Floor::next(Cell cell, souiller::arena::Input way) const {
  cell = cell_beside(cell, way);
  const Cell wrapped{(cell.x + rules_.width) % rules_.width,
                     (cell.y + rules_.height) % rules_.height};
  if ((wrapped != cell && !rules_.wrap) || !open_[index_of(wrapped)]) return std::nullopt;
  return wrapped;
}

bool Floor::take(Cell cell) {
  const bool was_open = open_[index_of(cell)];
  open_[index_of(cell)] = false;
  return was_open;
}

std::size_t Floor::index_of(Cell cell) const {
  return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(rules_.width) +
         static_cast<std::size_t>(cell.x);
}

void wall_up_all_but_the_largest_region(souiller::arena::Rules& rules) {
  Floor floor{rules};
  std::vector<Floor::Cell> largest;
  for (const Floor::Cell cell : floor.cells()) {
    std::vector<Floor::Cell> region = take_region(floor, cell);
    if (region.size() > largest.size()) std::swap(region, largest);
    rules.walls.insert(rules.walls.end(), region.begin(), region.end());
  }
}

}  // namespace common
