#include "snake/views/planes.hpp"

#include <algorithm>
#include <cstring>

#include "basics/prefetch.hpp"
#include "souiller/snake/observation.hpp"

namespace souiller::snake::detail {
namespace {

float ratio(std::int64_t part, std::int64_t whole) {
  return part == 0 ? 0 : static_cast<float>(part) / static_cast<float>(whole);
}

void write_obstacles(const Square* squares, std::size_t cells, float* plane) {
  for (std::size_t i = 0; i < cells; ++i) {
    const Content content = squares[i].content();
    const int halves = 2 * static_cast<int>(content == Content::wall) +
                       static_cast<int>(content == Content::dropping);
    plane[i] = 0.5F * static_cast<float>(halves);
  }
}

void write_body_order(const Game& game, float* plane) {
  const Board& board = game.board;
  const int length = game.length;
  int rear = game.tail;
  int front = game.head.index();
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

void write_planes(const Game& game, float* out, const std::byte* next_out) {
  const Rules& rules = *game.rules;
  const auto cells = static_cast<std::size_t>(game.board.grid().cell_count());
  const auto plane = [&](std::size_t number) { return out + number * cells; };

  const std::int64_t period = rules.meals_per_dropping;
  const std::int64_t digesting =
      period == 0 ? 0 : game.droppings_owed * period + game.meals % period;
  const std::array<float, Observer::plane_count> backgrounds{
      0, 0, 0, 0,
      // An edit may set these two past what the rules give.
      ratio(std::min(game.time_left, rules.time_limit), rules.time_limit),
      ratio(std::min(game.growth_owed, rules.start_length), rules.start_length),
      ratio(digesting, digesting + period)};
  for (std::size_t number = 0; number < backgrounds.size(); ++number) {
    // A plane at a time: the processor has only so many fetches under way, and would wait.
    const std::size_t bytes = cells * sizeof(float);
    if (next_out != nullptr) souiller::detail::prefetch(next_out + number * bytes, bytes);
    if (backgrounds[number] == 0) {
      std::memset(plane(number), 0, bytes);
    } else {
      std::fill_n(plane(number), cells, backgrounds[number]);
    }
  }

  if (game.board.free_cells().size() + game.length < game.board.grid().cell_count()) {
    write_obstacles(game.board.squares(), cells, plane(0));
  }
  write_body_order(game, plane(1));
  plane(2)[game.head.index()] = ratio(static_cast<int>(game.heading) + 1, 4);
  if (game.food != no_food) plane(3)[game.food] = 1;
}

}  // namespace souiller::snake::detail
