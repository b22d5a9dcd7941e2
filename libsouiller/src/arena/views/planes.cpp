#include "arena/views/planes.hpp"

#include <algorithm>

#include "arena/rules/pieces.hpp"

namespace souiller::arena::detail {
namespace {

float share(std::int64_t part, std::int64_t whole) {
  return part == 0 ? 0 : static_cast<float>(part) / static_cast<float>(whole);
}

/// A count without a bound, as a number below 1. It is 0.5 at `half`.
float squashed(std::int64_t count, std::int64_t half) { return share(count, count + half); }

void write_board_planes(const Game& game, std::size_t cells, float* out) {
  const Rules& rules = game.map->rules;
  const std::uint8_t* const hazards = game.board.hazards();
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const Square square = occupant(game.board.squares()[cell]);
    const FoodStack food = food_at(game.board, static_cast<Index>(cell));
    if (square == Square::wall) out[cell] = 1;
    if (square == Square::dropping) out[cell] = 0.5F;
    if (square == Square::portal) out[cell] = 0.25F;
    if (food.count > 0) {
      out[cells + cell] = share(max_food_kinds - food.kind, max_food_kinds);
      out[2 * cells + cell] = squashed(food.count - 1, 1);
    }
    if (hazards != nullptr) out[3 * cells + cell] = squashed(hazards[cell], 1);
  }
  if (rules.shrink_every > 0) std::fill_n(out + 4 * cells, cells, squashed(game.turn, 100));
}

void write_snake_planes(const Game& game, const Record& snake, std::size_t cells, float* out) {
  int order = snake.stack;
  for_each_body_cell(game, snake, [&](Index cell) { out[cell] = share(++order, snake.length); });
  out[snake.head] = 1;
  out[cells + snake.head] = share(static_cast<int>(snake.heading) + 1, 4);
  std::fill_n(out + 2 * cells, cells, share(snake.health, max_health));
  std::fill_n(out + 3 * cells, cells, squashed(snake.length, static_cast<std::int64_t>(cells)));
  const int period = game.map->rules.meals_per_dropping;
  const int digesting = snake.droppings_owed * period + snake.meals_towards_dropping;
  std::fill_n(out + 4 * cells, cells, period == 0 ? 0 : squashed(digesting, period));
}

}  // namespace

void write_planes(const Game& game, float* out) {
  const std::size_t cells = game.map->exits.size();
  const std::size_t snakes = game.board.snake_count();
  const std::size_t of_board = board_planes * cells;
  const std::size_t of_snake = planes_a_snake * cells;
  const std::size_t all = of_board + snakes * of_snake;
  std::fill_n(out, all, 0.0F);
  write_board_planes(game, cells, out);
  for (const unsigned number : game.living()) {
    write_snake_planes(game, game.board.snakes()[number], cells,
                       out + of_board + number * of_snake);
  }
  // The others see the same, with their own planes first.
  for (std::size_t own = 1; own < snakes; ++own) {
    float* const rest = std::copy_n(out, of_board, out + own * all);
    std::rotate_copy(out + of_board, out + of_board + own * of_snake, out + all, rest);
  }
}

}  // namespace souiller::arena::detail
