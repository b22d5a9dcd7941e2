#include "souiller/arena/formats/level.hpp"

#include <utility>

#include "arena/rules/safe_starts.hpp"

namespace souiller::arena {

Rules on_level(Rules rules, const snake::Level& level) {
  rules.width = level.width;
  rules.height = level.height;
  rules.walls = level.walls;
  return detail::with_safe_starts(std::move(rules), level.start);
}

}  // namespace souiller::arena
