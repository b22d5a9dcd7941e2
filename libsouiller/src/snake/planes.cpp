#include "snake/planes.hpp"

#include <algorithm>
#include <cstring>

#include "souiller/snake/observation.hpp"

namespace souiller::snake::detail {
namespace {

float ratio(std::int64_t part, std::int64_t whole) {
  return part == 0 ? 0 : static_cast<float>(part) / static_cast<float>(whole);
}

void write_body_order(const Game& game, float* plane) {
  const Board& board = game.board;
  const int length = game.length;
  int rear = game.tail;
  int front = game.head.index;
  int order = 1;
  // Each link is known only once the one before is, so two walks side by side take half the time.
  // A square doesn't say whether the way towards the tail wraps.
  for (const int half = board.grid().wrap ? 0 : (length - 1) / 2; order <= half; ++order) {
    const int next_rear = board.towards_head(rear);
    const int next_front = front + board.stride(board.squares()[front].towards_tail());
    plane[rear] = ratio(order, length);
    plane[front] = ratio(length + 1 - order, length);
    rear = next_rear;
    front = next_front;
  }
  for (; rear != front; ++order) {
    plane[rear] = ratio(order, length);
    rear = board.towards_head(rear);
  }
  plane[rear] = ratio(order, length);
}

}  // namespace

void write_planes(const Game& game, float* out) {
  const Rules& rules = *game.rules;
  const auto cells = static_cast<std::size_t>(game.board.grid().cell_count());
  const auto plane = [&](std::size_t number) { return out + number * cells; };
  std::memset(out, 0, Observer::plane_count * cells * sizeof(float));

  const std::size_t obstacles =
      cells - static_cast<std::size_t>(game.board.free_cells().size() + game.length);
  const auto mark_all = [&](float* cell_values, Content content) {
    const Square* const squares = game.board.squares();
    for (std::size_t i = 0; i < cells; ++i)
      cell_values[i] = squares[i].content() == content ? 1 : 0;
  };
  if (!rules.walls.empty()) mark_all(plane(0), Content::wall);
  if (obstacles > rules.walls.size()) mark_all(plane(1), Content::dropping);

  write_body_order(game, plane(2));
  plane(3)[game.head.index] = ratio(static_cast<int>(game.heading) + 1, 4);
  if (game.food != detail::no_food) plane(4)[game.food] = 1;

  const std::int64_t period = rules.meals_per_dropping;
  const std::int64_t digesting =
      period == 0 ? 0 : game.droppings_owed * period + game.meals % period;
  const auto flood_plane = [&](std::size_t number, float value) {
    if (value > 0) std::fill_n(plane(number), cells, value);
  };
  flood_plane(5, ratio(game.time_left, rules.time_limit));
  flood_plane(6, ratio(game.growth_owed, rules.start_length));
  flood_plane(7, ratio(digesting, digesting + period));
}

}  // namespace souiller::snake::detail
