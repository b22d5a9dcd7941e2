#include "snake/pilots/flood.hpp"

#include <algorithm>

#include "snake/pilots/forecast.hpp"

namespace souiller::snake::detail {

void Flood::fit(Grid grid) {
  if (grid.width == grid_.width && grid.height == grid_.height && grid.wrap == grid_.wrap) return;
  edges_ = Table<std::uint8_t>{grid.cell_count()};
  opens_ = Table<int>{grid.cell_count()};
  queue_ = Table<int>{grid.cell_count() + 1};
  for (int index = 0; index < grid.cell_count(); ++index) {
    const Cell cell = grid.cell(index);
    std::array<int, 4> step{};
    for (const Input direction : directions) {
      const auto way = static_cast<std::size_t>(direction);
      if (!grid.contains(Grid::beside(cell, direction)))
        edges_[index] |= static_cast<std::uint8_t>(1U << way);
      const Cell next = grid.next(cell, direction);
      if (grid.contains(next)) step[way] = grid.index(next) - index;
    }
    steps_[edges_[index]] = step;
  }
  grid_ = grid;
}

void Flood::schedule(const Position& position) {
  const Game& game = game_of(position);
  const Square* const squares = game.board.squares();
  const int cell_count = opens_.size();
  for (int cell = 0; cell < cell_count; ++cell) {
    opens_[cell] = squares[cell].content() == Content::empty ? 0 : never;
  }
  // The cells that the tail leaves first become the droppings that are owed.
  for (int cell = game.tail, place = 1; cell != game.head.index(); ++place) {
    if (place > game.droppings_owed) opens_[cell] = place + game.growth_owed;
    cell = game.board.towards_head(cell);
  }
  opens_[game.head.index()] = reached;
  // A snake of one or two cells has no neck to keep it from turning back.
  const std::array<int, 4> around = neighbours(game.head.index());
  const int behind = around[static_cast<std::size_t>(opposite(game.heading))];
  if (way_to(position, behind) == Input::none) opens_[behind] = std::max(opens_[behind], 2);
}

void Flood::spread(const Position& position, int goal) {
  schedule(position);
  free_by_tick_.clear();
  queue_[0] = game_of(position).head.index();
  meets_trail_ = false;
  for (int tick = 1, next = 0, end = 1; next < end; ++tick) {
    const int level_end = end;
    int body_cells = 0;
    for (; next < level_end; ++next) {
      for (const int cell : neighbours(queue_[next])) {
        // No branch: whether a cell is new can't be predicted.
        const int opens = opens_[cell];
        const int enters = opens <= tick ? 1 : 0;
        opens_[cell] = opens + (-enters & (reached + tick - opens));
        queue_[end] = cell;
        end += enters;
        body_cells += enters & (opens != 0 ? 1 : 0);
      }
    }
    free_by_tick_.push_back(end - level_end - body_cells);
    if (body_cells > 0) meets_trail_ = true;
    if (goal != no_food && arrival(goal) != never) break;
  }
}

}  // namespace souiller::snake::detail
