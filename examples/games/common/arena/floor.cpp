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
