#include <algorithm>
#include <cstring>

#include "basics/prefetch.hpp"
#include "souiller/snake/views/detail/observe_all.hpp"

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

/// Writes only the cells of the body.
void walk_body(const Game& game, float* plane) {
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

/// A trail costs a little for each cell of the board, and a walk much more for each of the body.
bool is_worth_a_trail(const Game& game) {
  const int cells = game.board.grid().cell_count();
  return game.length > cells / 5 && cells <= UINT16_MAX;
}

void follow(const Game& game, Trail& trail) {
  const int head = game.head.index();
  std::vector<std::uint16_t>& entered = trail.entered;
  const auto at = [&](int index) -> std::uint16_t& {
    return entered[static_cast<unsigned>(index)];
  };
  if (trail.head != Trail::unknown && game.tick - trail.tick <= 1) [[likely]] {
    at(head) = static_cast<std::uint16_t>(at(trail.head) + (head == trail.head ? 0 : 1));
  } else {
    entered.resize(static_cast<std::size_t>(game.board.grid().cell_count()));
    std::uint16_t move = 0;
    for (int cell = game.tail; cell != head; cell = game.board.towards_head(cell))
      at(cell) = move++;
    at(head) = move;
  }
  trail.head = head;
  trail.tick = game.tick;
}

/// Writes every cell, in a loop that compiles to vectors. The moves' numbers may wrap.
void write_body_by_trail(const Game& game, const Trail& trail, float* plane) {
  const Square* const squares = game.board.squares();
  const std::uint16_t* const entered = trail.entered.data();
  const auto before_tail = static_cast<std::uint16_t>(entered[trail.head] - game.length);
  const auto length = static_cast<float>(game.length);
  for (std::size_t i = 0, cells = trail.entered.size(); i < cells; ++i) {
    const int if_body = -static_cast<int>(squares[i].content() == Content::body);
    const auto order = static_cast<std::uint16_t>((entered[i] - before_tail) & if_body);
    plane[i] = static_cast<float>(order) / length;
  }
}

}  // namespace

void write_planes(const Game& game, float* out, Trail* trail, const std::byte* next_out) {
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
  const bool by_trail = trail != nullptr && is_worth_a_trail(game);
  if (by_trail) follow(game, *trail);
  for (std::size_t number = 0; number < backgrounds.size(); ++number) {
    // A plane at a time: the processor has only so many fetches under way, and would wait.
    const std::size_t bytes = cells * sizeof(float);
    if (next_out != nullptr) detail::prefetch(next_out + number * bytes, bytes);
    if (number == 1 && by_trail) {
      write_body_by_trail(game, *trail, plane(1));
    } else if (backgrounds[number] == 0) {
      std::memset(plane(number), 0, bytes);
    } else {
      std::fill_n(plane(number), cells, backgrounds[number]);
    }
  }

  if (game.board.free_cells().size() + game.length < game.board.grid().cell_count()) {
    write_obstacles(game.board.squares(), cells, plane(0));
  }
  if (!by_trail) walk_body(game, plane(1));
  plane(2)[game.head.index()] = ratio(static_cast<int>(game.heading) + 1, 4);
  if (game.food != no_food) plane(3)[game.food] = 1;
}

}  // namespace souiller::snake::detail
