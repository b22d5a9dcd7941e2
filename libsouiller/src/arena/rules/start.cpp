// Battlesnake's starts. Their geometry is worked out as there, with y growing upwards, since on a
// board of even height that differs from its mirror image.
#include "souiller/arena/rules/start.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "arena/rules/pieces.hpp"
#include "arena/rules/steps.hpp"

namespace souiller::arena {
namespace detail {
namespace {

bool is_plain_square(const Rules& rules) {
  return rules.width == rules.height && rules.walls.empty() && rules.portals.empty() &&
         rules.starts.empty();
}

/// Whether neither the rules nor one of Battlesnake's patterns say where the snakes start.
bool is_scattered(const Rules& rules) {
  const bool has_pattern = is_plain_square(rules) && rules.width >= (rules.snakes <= 8 ? 7 : 11);
  return rules.starts.empty() && !has_pattern;
}

Cell turned_over(const Grid& grid, Cell cell) { return {cell.x, grid.height - 1 - cell.y}; }
Cell middle_of(const Grid& grid) { return {(grid.width - 1) / 2, (grid.height - 1) / 2}; }

/// The empty cells with an even x + y, but for the centre. They are in reading order, and counted
/// from the top left.
std::vector<Cell> scattered_spots(const Game& game) {
  const Grid& grid = game.map->grid;
  std::vector<Cell> spots;
  for (int index = 0; index < grid.cell_count(); ++index) {
    const Cell cell = turned_over(grid, grid.cell(index));
    if ((cell.x + cell.y) % 2 != 0 || cell == middle_of(grid)) continue;
    if (game.board.squares()[index] == Square::empty) spots.push_back(grid.cell(index));
  }
  return spots;
}

void place_snake(Game& game, int snake, Cell cell) {
  const auto index = static_cast<Index>(game.map->grid.index(cell));
  const Input heading = game.map->start_heading(static_cast<unsigned>(snake));
  game.board.snakes()[snake] = {
      .head = index, .tail = index, .length = 3, .stack = 2, .heading = heading};
  game.board.squares()[index] = head_square(static_cast<unsigned>(snake));
  game.alive |= 1U << snake;
}

void place_on_ring(Game& game, Generator& rng) {
  const Grid& grid = game.map->grid;
  const int far = grid.width - 2;
  const int mid = middle_of(grid).x;
  std::array<std::array<Cell, 4>, 2> groups{
      {{{{1, 1}, {1, far}, {far, 1}, {far, far}}}, {{{1, mid}, {mid, 1}, {mid, far}, {far, mid}}}}};
  if (uniform_below(rng, 2) == 1) std::swap(groups[0], groups[1]);
  for (int snake = 0; snake < game.map->rules.snakes; ++snake) {
    std::array<Cell, 4>& group = groups[static_cast<std::size_t>(snake / 4)];
    if (snake % 4 == 0) shuffle(group, rng);
    place_snake(game, snake, turned_over(grid, group[static_cast<std::size_t>(snake % 4)]));
  }
}

void place_in_quadrants(Game& game, Generator& rng) {
  const Grid& grid = game.map->grid;
  const int low = grid.width / 2 / 3;
  const int high = grid.width / 2 - low;
  std::array<std::array<Cell, 4>, 4> spots{};
  for (std::array<Cell, 4>& quadrant : spots) {
    quadrant = {{{low, low}, {high, low}, {low, high}, {high, high}}};
    shuffle(quadrant, rng);
  }
  const int first = uniform_below(rng, 4);
  for (int snake = 0; snake < game.map->rules.snakes; ++snake) {
    const auto quadrant = static_cast<std::size_t>((first + snake) % 4);
    Cell cell = spots[quadrant][static_cast<std::size_t>(snake / 4)];
    if (quadrant % 2 == 1) cell.x = grid.width - 1 - cell.x;
    place_snake(game, snake, quadrant >= 2 ? cell : turned_over(grid, cell));
  }
}

void place_scattered(Game& game, Generator& rng) {
  std::vector<Cell> spots = scattered_spots(game);
  for (int snake = 0; snake < game.map->rules.snakes; ++snake) {
    const auto spot = spots.begin() + uniform_below(rng, std::ssize(spots));
    place_snake(game, snake, *spot);
    spots.erase(spot);
  }
}

/// On a diagonal neighbour that lies outwards on at least one axis. One is always left.
void place_food_near(Game& game, Cell head, Generator& rng) {
  const Grid& grid = game.map->grid;
  const Cell centre = turned_over(grid, middle_of(grid));
  const auto is_on_edge = [&](int coordinate) {
    return coordinate == 0 || coordinate == grid.width - 1;
  };
  std::array<Cell, 4> spots;
  std::size_t count = 0;
  for (const Cell way : {Cell{-1, -1}, Cell{1, -1}, Cell{-1, 1}, Cell{1, 1}}) {
    const Cell cell{head.x + way.x, head.y + way.y};
    const bool is_outwards = way.x * (head.x - centre.x) > 0 || way.y * (head.y - centre.y) > 0;
    const bool is_corner = is_on_edge(cell.x) && is_on_edge(cell.y);
    const bool is_empty = game.board.squares()[grid.index(cell)] == Square::empty;
    // Branch-free, since which of them pass depends on the seed.
    spots[count] = cell;
    count += static_cast<std::size_t>(is_outwards && !is_corner && is_empty);
  }
  spawn_at(game, spots[uniform_below(rng, count)], rng);
}

void place_snakes(Game& game, Generator& rng) {
  const Rules& rules = game.map->rules;
  if (is_scattered(rules)) return place_scattered(game, rng);
  if (rules.starts.empty()) {
    return rules.snakes <= 8 ? place_on_ring(game, rng) : place_in_quadrants(game, rng);
  }
  for (int snake = 0; snake < rules.snakes; ++snake) {
    place_snake(game, snake, rules.starts[static_cast<std::size_t>(snake)]);
  }
}

/// Battlesnake's first food on a square board. Returns false if this board has no such pattern.
bool place_food_pattern(Game& game, Generator& rng) {
  const Rules& rules = game.map->rules;
  const Grid& grid = game.map->grid;
  if (!is_plain_square(rules) || rules.width < 7) return false;
  if (rules.snakes <= 4 || rules.width >= 11) {
    for (const unsigned snake : game.living()) {
      place_food_near(game, grid.cell(game.board.snakes()[snake].head), rng);
    }
  }
  spawn_at(game, turned_over(grid, middle_of(grid)), rng);
  return true;
}

}  // namespace

Position empty_board(const Rules& rules) {
  Game game{std::make_shared<const Map>(normalised(rules)), rules.snakes};
  if (rules.snakes == 1 && !rules.solo)
    fail("a game of one snake is over at once, unless it is solo");
  for (auto start = rules.starts.begin(); start != rules.starts.end(); ++start) {
    const Square square = game.board.squares()[game.map->grid.index(*start)];
    const bool is_repeated = std::find(rules.starts.begin(), start, *start) != start;
    if (square == Square::empty && !is_repeated) continue;
    fail("a start at " + to_string(*start) + " is " +
         (is_repeated ? "on a start" : on_what(square)));
  }
  if (is_scattered(rules)) {
    const bool is_small_square = is_plain_square(rules) && rules.width < 7;
    const auto room = std::min(std::ssize(scattered_spots(game)),
                               std::ptrdiff_t{is_small_square ? 8 : max_snakes});
    if (rules.snakes > room) {
      fail("snakes is " + std::to_string(rules.snakes) + "; this " +
           detail::size_text(rules.width, rules.height) + " board has starts for " +
           std::to_string(room));
    }
  }
  return Access::position(std::move(game));
}

void begin(State& state) {
  Game& game = Access::game(state);
  const Rules& rules = game.map->rules;
  place_snakes(game, rng_of(state));
  if (!rules.first_food || rules.constrictor) return;
  if (state.placement() == Uniform{} && place_food_pattern(game, rng_of(state))) return;
  spawn(state, rules.snakes);
}

}  // namespace detail

std::optional<Error> check_start(const Rules& rules) {
  return detail::error_of([&] { detail::empty_board(rules); });
}

State::State() : State(start(Rules{}, 0)) {}

State start(const Rules& rules, Generator rng, Placement placement) {
  State state{detail::empty_board(rules), std::move(rng), std::move(placement)};
  detail::begin(state);
  return state;
}

State resume(Position position, Generator rng, Placement placement) {
  return {std::move(position), std::move(rng), std::move(placement)};
}

State resume(const State& state, std::uint64_t seed) {
  return resume(state, state.rng().reseeded(seed));
}

State resume(const State& state, Generator rng) {
  return {state.position(), std::move(rng), state.placement()};
}

}  // namespace souiller::arena
