#include "souiller/snake/placement/crowded.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "snake/placement/hamiltonian_path.hpp"
#include "snake/placement/walk.hpp"
#include "snake/rules/messages.hpp"
#include "souiller/detail/names.hpp"
#include "souiller/detail/streams.hpp"
#include "souiller/random/draw.hpp"
#include "souiller/random/pcg32.hpp"
#include "souiller/snake/placement/detail/quality.hpp"
#include "souiller/snake/rules/start.hpp"

namespace souiller::snake {
namespace {

/// Adds `count` of the cells to `chosen`, or all if there are fewer. Each set is equally likely.
void choose(const std::vector<Cell>& cells, int count, std::vector<Cell>& chosen, Pcg32& rng) {
  const auto size = static_cast<int>(cells.size());
  for (int place = 0; place < size && count > 0; ++place) {
    if (uniform_below(rng, size - place) < count) {
      chosen.push_back(cells[static_cast<std::size_t>(place)]);
      --count;
    }
  }
}

/// The cells without a wall whose index passes the test, in reading order.
template <class Test>
std::vector<Cell> open_cells(const detail::Board& board, Test test) {
  std::vector<Cell> cells;
  for (int index = 0; index < board.grid().cell_count(); ++index) {
    if (board.free_cells().contains(index) && test(static_cast<std::size_t>(index))) {
      cells.push_back(board.grid().cell(index));
    }
  }
  return cells;
}

Position scattered(const Rules& rules, const detail::Board& board, int taken, Pcg32& rng) {
  std::vector<Cell> droppings;
  choose(open_cells(board, [](std::size_t) { return true; }), taken, droppings, rng);
  const auto head = droppings.begin() + uniform_below(rng, taken);
  const std::vector<Cell> body{*head};
  droppings.erase(head);
  return arrange(rules, body, droppings);
}

/// A random stretch of the Hamiltonian path, head first.
std::vector<Cell> stretch_of_path(const detail::Grid& grid, int length, Pcg32& rng) {
  const detail::HamiltonianPath path{grid};
  const int tail_places = path.is_cycle() ? grid.cell_count() : grid.cell_count() - length + 1;
  std::vector<Cell> body;
  body.reserve(static_cast<std::size_t>(length));
  Cell cell = path.first();
  for (int place = -uniform_below(rng, tail_places); place < length; ++place) {
    if (place >= 0) body.push_back(cell);
    cell = grid.next(cell, path.way_on(cell));
  }
  std::reverse(body.begin(), body.end());
  return body;
}

/// Where droppings go, first to last. None is on the snake or in the room ahead of it.
enum class Ground : std::uint8_t { off_the_walk, on_the_walk, sealed_off, kept_clear };

/// A snake on a winding walk, and so many `droppings` if it has room for its length.
///
/// A good player spoils few cells. So the droppings lie beside the walk, and leave only some
/// pockets there, which may be dead ends or sealed off: about as many as `survivor` leaves.
Position grown(const Rules& rules, const detail::Board& board, int taken, int droppings,
               Pcg32& rng) {
  const Cell origin = start(rules, Pcg32{rng()}, Manual{}).head();
  std::vector<Ground> ground;
  for (const int moves : detail::moves_from(board, origin)) {
    ground.push_back(moves < 0 ? Ground::sealed_off : Ground::off_the_walk);
  }
  const auto joined = std::count(ground.begin(), ground.end(), Ground::off_the_walk);
  const int free_count = board.free_cells().size() - taken;
  const int pockets = std::min(droppings, free_count) / 32;
  std::vector<Cell> walk = detail::winding_walk(board, origin, rng);
  detail::shorten(walk, static_cast<int>(joined) - droppings - pockets, rng);

  const auto size = static_cast<int>(walk.size());
  const int least_room = std::min({4, free_count, size - 1});
  const int length = std::min(taken - droppings, size - least_room);
  const int room = std::clamp((size - length) / 2, least_room, free_count);
  const int tail = uniform_below(rng, size - length - room + 1);
  for (int place = 0; const Cell cell : walk) {
    const bool is_clear = place >= tail && place < tail + length + room;
    ground[static_cast<std::size_t>(board.grid().index(cell))] =
        is_clear ? Ground::kept_clear : Ground::on_the_walk;
    ++place;
  }

  std::vector<Cell> dropped;
  for (const Ground kind : {Ground::off_the_walk, Ground::on_the_walk, Ground::sealed_off}) {
    const int missing = taken - length - static_cast<int>(dropped.size());
    if (missing == 0) break;
    const auto is_of_kind = [&](std::size_t index) { return ground[index] == kind; };
    choose(open_cells(board, is_of_kind), missing, dropped, rng);
  }
  return arrange(rules, {walk.rend() - tail - length, walk.rend() - tail}, dropped);
}

/// How many of the taken cells are droppings in a game. Each meal adds a cell to the snake.
int droppings_among(int taken, const Rules& rules) {
  if (rules.meals_per_dropping == 0) return 0;
  const std::int64_t period = rules.meals_per_dropping;
  return static_cast<int>(std::max(0, taken - rules.start_length) / (period + 1));
}

constexpr std::array<std::string_view, 3> crowd_names{"scattered", "snake", "grown"};

}  // namespace

std::string_view to_string(Crowd crowd) { return detail::name_of(crowd, crowd_names); }

Position crowded(const Rules& rules, int free_count, Crowd crowd, std::uint64_t seed) {
  const detail::Board board = detail::Game{rules}.board;
  const int open = board.free_cells().size();
  if (open == 0) detail::fail("there is no room for a snake: every cell is a wall");
  detail::require_range("free_count", free_count, 0, open - 1);
  Pcg32 rng = detail::generator_for(detail::Stream::crowd, seed);
  const int taken = open - free_count;
  if (crowd == Crowd::scattered) return scattered(rules, board, taken, rng);
  if (crowd == Crowd::grown) return grown(rules, board, taken, droppings_among(taken, rules), rng);
  if (!rules.walls.empty()) return grown(rules, board, taken, 0, rng);
  return arrange(rules, stretch_of_path(board.grid(), taken, rng));
}

}  // namespace souiller::snake
