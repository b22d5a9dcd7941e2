// Step 8 of the turn. The hazards themselves say how far the board has shrunk, so a position that
// was read from a request goes on like any other.
#include <algorithm>

#include "arena/rules/steps.hpp"

namespace souiller::arena::detail {
namespace {

/// Its right and bottom are past its last cells.
struct SafeArea {
  int left;
  int top;
  int right;
  int bottom;

  [[nodiscard]] bool has_vanished() const { return left >= right || top >= bottom; }
};

/// The least rectangle round the cells that have no hazard.
SafeArea safe_area_of(const Grid& grid, const std::uint8_t* hazards) {
  SafeArea safe{grid.width, grid.height, 0, 0};
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      if (*hazards++ > 0) continue;
      safe = {std::min(safe.left, x), std::min(safe.top, y), std::max(safe.right, x + 1), y + 1};
    }
  }
  return safe;
}

}  // namespace

void shrink(Game& game, Generator& rng) {
  const Grid& grid = game.map->grid;
  const int interval = game.map->rules.shrink_every;
  std::uint8_t* hazards = game.board.hazards();
  SafeArea safe = safe_area_of(grid, hazards);

  const std::int64_t due = game.turn / interval;
  int lost = grid.width - (safe.right - safe.left) + grid.height - (safe.bottom - safe.top);
  for (; lost < due && !safe.has_vanished(); ++lost) {
    const auto side = static_cast<Input>(uniform_below(rng, 4));
    if (side == Input::up) ++safe.top;
    if (side == Input::right) --safe.right;
    if (side == Input::down) --safe.bottom;
    if (side == Input::left) ++safe.left;
  }

  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      *hazards++ = x < safe.left || x >= safe.right || y < safe.top || y >= safe.bottom ? 1 : 0;
    }
  }
  game.next_shrink = (due + 1) * interval;
}

}  // namespace souiller::arena::detail
