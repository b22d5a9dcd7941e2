#include "souiller/arena/views/drawing.hpp"

#include <algorithm>

#include "snake/views/segments.hpp"

namespace souiller::arena {
namespace {

/// Where a head goes from `from`, which may be off the board. It notes the portals on the way.
Cell follow(const Position& position, Cell from, EventCells& cells) {
  const detail::Grid& grid = detail::Access::game(position).map->grid;
  const std::vector<Portal>& portals = position.rules().portals;
  Cell to = grid.next(from, cells.direction);
  while (position.at(to) == Content::portal) {
    const Portal portal = *std::find_if(portals.begin(), portals.end(),
                                        [&](Portal each) { return each.a == to || each.b == to; });
    if (!cells.portal_in) cells.portal_in = to;
    cells.portal_out = portal.a == to ? portal.b : portal.a;
    to = grid.next(*cells.portal_out, cells.direction);
  }
  return to;
}

bool is_crash(Status status) {
  return status != Status::alive && status != Status::out_of_health && status != Status::hazard &&
         status != Status::removed;
}

}  // namespace

std::vector<Segment> segments(const Position& position, int snake) {
  return snake::detail::segments_of(position, position.body(snake), position.snake(snake).heading);
}

EventCells event_cells(const Position& before, const Moves& moves, const Position& after,
                       int snake) {
  const Snake now = after.snake(snake);
  EventCells cells;
  if (snake >= before.snake_count() || !before.snake(snake).alive()) return cells;
  if (now.events.eliminated) cells.remains = segments(before, snake);
  if (after.turn() != before.turn() + 1) return cells;

  snake::detail::require_valid(moves[snake]);
  const detail::Game& game = detail::Access::game(before);
  const detail::Record& record = record_of(game, snake);
  cells.direction =
      moves[snake] == Input::none ? record.heading : record.way_taken(*game.map, moves[snake]);
  const Cell target = follow(before, before.snake(snake).head, cells);
  if (now.events.ate) cells.meal = target;
  if (now.events.dropped) cells.dropping = before.snake(snake).tail;
  if (is_crash(now.status)) cells.crash = target;
  if (now.alive() && now.head == target) {
    cells.vacated = snake::detail::vacated_of(segments(before, snake), cells.direction,
                                              segments(after, snake).size());
  }
  return cells;
}

}  // namespace souiller::arena
