#include "souiller/snake/views/drawing.hpp"

#include "snake/views/segments.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake {

std::vector<Segment> segments(const Position& position) {
  return detail::segments_of(position, position.body(), position.heading());
}

EventCells event_cells(const Position& before, const Position& after) {
  const detail::Grid& grid = detail::Access::game(after).board.grid();
  EventCells cells;
  if (after.over() && after.status() != Status::won) {
    cells.remains = segments(after);
    if (after.status() != Status::starved) cells.crash = grid.next(after.head(), after.heading());
  }
  if (after.tick() != before.tick() + 1) return cells;

  cells.direction = after.heading();
  const Cell target = grid.next(before.head(), cells.direction);
  if (after.events().ate) cells.meal = target;
  if (after.events().dropped) cells.dropping = before.tail();
  if (after.head() == target) {
    cells.vacated = detail::vacated_of(segments(before), cells.direction,
                                       static_cast<std::size_t>(after.length()));
  }
  return cells;
}

}  // namespace souiller::snake
