#include "souiller/arena/rules/position.hpp"

#include "arena/rules/pieces.hpp"
#include "grid/byte_bits.hpp"

namespace souiller::arena {

using detail::Index;
using detail::Record;
using detail::Square;

namespace {

/// Calls `visit` in reading order with each cell whose square passes a test that a wall fails.
template <class Test, class Visit>
void for_each_cell_where(const detail::Board& board, Test test, Visit visit) {
  for (std::size_t first = 0; first < board.layer_size(); first += 64) {
    std::uint64_t bits = detail::bits_where(board.squares() + first, test);
    for (; bits != 0; bits &= bits - 1) {
      visit(static_cast<Index>(first + static_cast<std::size_t>(std::countr_zero(bits))));
    }
  }
}

}  // namespace

void detail::fail_no_snake(int snake, unsigned count) {
  fail("there is no snake " + std::to_string(snake) + " among " + std::to_string(count) +
       ", counted from 0");
}

unsigned detail::safe_among(const Game& game, const Record& snake, unsigned open) {
  const Map& map = *game.map;
  // A snake of length 1 grows its new tail under its head.
  const auto would_bite_itself = [&](Index cell) {
    if (snake.length > 1) return false;
    const auto [kind, count] = food_at(game.board, cell);
    return count > 0 && map.rules.food_kinds[static_cast<std::size_t>(kind)].growth > 0;
  };
  unsigned safe = 0;
  for (const Input way : directions) {
    const Input taken = snake.way_taken(map, way);
    const Index cell = map.exit(snake.head, taken);
    if (game.would_lose_all_health(snake, cell) || would_bite_itself(cell)) continue;
    safe |= (open >> static_cast<unsigned>(taken) & 1U) << static_cast<unsigned>(way);
  }
  return safe;
}

std::optional<int> Position::winner() const {
  if (!over()) return std::nullopt;
  std::optional<int> longest;
  int greatest = 0;
  for (const unsigned number : game_.living()) {
    const int length = game_.board.snakes()[number].length;
    if (length == greatest) longest.reset();
    if (length > greatest) longest = static_cast<int>(number);
    greatest = std::max(greatest, length);
  }
  return longest;
}

std::vector<Cell> Position::body(int snake) const {
  const Record& record = detail::record_of(game_, snake);
  if (record.status != Status::alive) return {};
  const detail::Grid& grid = game_.map->grid;
  std::vector<Cell> cells(record.length, grid.cell(record.tail));
  auto place = cells.rbegin() + record.stack;
  for_each_body_cell(game_, record, [&](Index cell) { *place++ = grid.cell(cell); });
  *place = grid.cell(record.head);
  return cells;
}

std::vector<Food> Position::food() const {
  std::vector<Food> all;
  all.reserve(static_cast<std::size_t>(game_.food_count));
  const auto is_food = [](Square square) { return has_food(square); };
  for_each_cell_where(game_.board, is_food, [&](Index cell) {
    const auto [kind, count] = food_at(game_.board, cell);
    for (int copy = 0; copy < count; ++copy) all.push_back({game_.map->cell(cell), kind});
  });
  return all;
}

std::vector<Cell> Position::hazards() const {
  std::vector<Cell> all;
  const std::uint8_t* const stacks = game_.board.hazards();
  for (int cell = 0; stacks != nullptr && cell < game_.map->grid.cell_count(); ++cell) {
    all.insert(all.end(), stacks[cell], game_.map->grid.cell(cell));
  }
  return all;
}

std::vector<Cell> Position::droppings() const {
  std::vector<Cell> all;
  const auto is_dropping = [](Square square) { return square == Square::dropping; };
  for_each_cell_where(game_.board, is_dropping,
                      [&](Index cell) { all.push_back(game_.map->cell(cell)); });
  return all;
}

Content Position::at(Cell cell) const {
  const detail::Grid& grid = game_.map->grid;
  return grid.contains(cell) ? content_of(game_.board.squares()[grid.index(cell)]) : Content::wall;
}

std::optional<int> Position::snake_at(Cell cell) const {
  const Content content = at(cell);
  if (content != Content::body && content != Content::head) return std::nullopt;
  return static_cast<int>(owner_of(game_.board.squares()[game_.map->grid.index(cell)]));
}

std::optional<int> Position::food_kind_at(Cell cell) const {
  if (!game_.map->grid.contains(cell)) return std::nullopt;
  const auto stack = food_at(game_.board, static_cast<Index>(game_.map->grid.index(cell)));
  return stack.count == 0 ? std::nullopt : std::optional{stack.kind};
}

int Position::hazards_at(Cell cell) const {
  if (!game_.map->grid.contains(cell) || game_.board.hazards() == nullptr) return 0;
  return game_.board.hazards()[game_.map->grid.index(cell)];
}

std::optional<Cell> Position::neighbour(Cell cell, Input direction) const {
  snake::detail::require_valid(direction);
  const detail::Grid& grid = game_.map->grid;
  if (!grid.contains(cell)) return std::nullopt;
  if (direction == Input::none) return cell;
  const Index next = game_.map->exit(static_cast<Index>(grid.index(cell)), direction);
  return next == grid.cell_count() ? std::nullopt : std::optional{grid.cell(next)};
}

bool Position::is_safe(int snake, Input input) const {
  snake::detail::require_valid(input);
  const Input way = input == Input::none ? detail::record_of(game_, snake).heading : input;
  return (safe_inputs(snake) >> static_cast<unsigned>(way) & 1U) != 0;
}

}  // namespace souiller::arena
