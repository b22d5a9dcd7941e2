#include "souiller/arena/formats/level.hpp"

namespace souiller::arena {

Rules on_level(Rules rules, const snake::Level& level) {
  rules.width = level.width;
  rules.height = level.height;
  rules.walls = level.walls;
  return rules;
}

}  // namespace souiller::arena
