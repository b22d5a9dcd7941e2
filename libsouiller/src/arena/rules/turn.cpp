// The one implementation of the arena's turn. The numbers are the steps in docs/reference/arena.md.
#include <algorithm>

#include "arena/rules/pieces.hpp"
#include "arena/rules/steps.hpp"
#include "souiller/arena/rules/step.hpp"

namespace souiller::arena::detail {
namespace {

/// Step 2, for rules with portals or arcade steering: the way that the snake really goes.
SOUILLER_DETAIL_NOINLINE Input steer_by_extra_rules(const Map& map, Record& snake, Input way) {
  way = snake.way_taken(map, way);
  const Cell beside = map.grid.next(map.grid.cell(snake.head), way);
  snake.events.teleported =
      map.grid.contains(beside) && map.exit(snake.head, way) != map.grid.index(beside);
  return way;
}

/// Of two ways to one cell the first is the link, so that equal bodies are equal on the board.
SOUILLER_DETAIL_NOINLINE Input link_for(const Map& map, Index from, Input way) {
  const Index to = map.exit(from, way);
  return to == from ? way : map.way_between(from, to);
}

SOUILLER_DETAIL_NOINLINE void leave_dropping(Game& game, Record& snake, Index cell) {
  clear_food(game, cell);
  game.board.squares()[cell] = Square::dropping;
  --game.room;
  --snake.droppings_owed;
  snake.events.dropped = true;
}

/// Step 2. The new head is not on the board yet, so that every tail has left before any lands.
void move(Game& game, Square* squares, const Exits* exits, unsigned number, Record& snake,
          Input way) {
  squares[snake.head] = with_occupant(squares[snake.head], body_square(number, way));
  snake.head = exits[snake.head][static_cast<std::size_t>(way)];
  if (snake.stack > 0) {
    --snake.stack;
    return;
  }
  const Index vacated = snake.tail;
  snake.tail = exits[vacated][static_cast<std::size_t>(link_of(squares[vacated]))];
  squares[vacated] = with_occupant(squares[vacated], Square::empty);
  if (snake.droppings_owed > 0) [[unlikely]] {
    leave_dropping(game, snake, vacated);
  }
}

/// Step 4.
void apply_hazards(Game& game) {
  for (const unsigned number : game.living()) {
    Record& snake = game.board.snakes()[number];
    const std::int64_t stacked = game.board.hazards()[snake.head];
    if (stacked == 0 || has_food(game.board.squares()[snake.head])) continue;
    snake.health = static_cast<std::uint8_t>(std::clamp<std::int64_t>(
        snake.health - stacked * game.map->rules.hazard_damage, 0, max_health));
    snake.events.hurt = true;
    if (snake.health == 0) eliminate(game, number, Status::hazard);
  }
}

/// Step 5. The food goes only when all who meet on it have eaten.
void feed(Game& game, SnakeSet eaters) {
  const Rules& rules = game.map->rules;
  for (const unsigned number : eaters) {
    Record& snake = game.board.snakes()[number];
    const FoodStack stack = food_at(game.board, snake.head);
    const FoodKind& food = rules.food_kinds[static_cast<std::size_t>(stack.kind)];
    change_length(game, number, std::int64_t{food.growth} * stack.count);
    snake.health = max_health;
    snake.points += std::int64_t{food.points} * stack.count;
    snake.events.meal = static_cast<unsigned>(stack.kind + 1) & 15U;
    if (rules.meals_per_dropping > 0 &&
        ++snake.meals_towards_dropping == rules.meals_per_dropping) {
      snake.meals_towards_dropping = 0;
      if (snake.droppings_owed < UINT16_MAX) ++snake.droppings_owed;
    }
  }
  for (const unsigned number : eaters) clear_food(game, game.board.snakes()[number].head);
}

/// Step 7.
void constrict(Game& game) {
  Square* const squares = game.board.squares();
  std::transform(squares, squares + game.board.layer_size(), squares, occupant);
  if (std::uint8_t* const details = game.board.food_details()) {
    std::fill_n(details, game.board.layer_size(), 0);
  }
  game.food_count = 0;
  for (const unsigned number : game.living()) {
    game.board.snakes()[number].health = max_health;
    if (game.board.snakes()[number].stack == 0) change_length(game, number, 1);
  }
}

/// Steps 1 to 7.
SOUILLER_DETAIL_NOINLINE bool play_steps(Game& game, const Moves& moves) {
  for (const unsigned number : game.living()) snake::detail::require_valid(moves[number]);
  if (game.over()) return false;  // 1
  ++game.turn;

  const Map& map = *game.map;
  const Exits* const exits = map.exits.data();
  Square* const squares = game.board.squares();
  Record* const snakes = game.board.snakes();
  const bool has_extra_steering = map.has_extra_steering;
  const std::uint8_t hunger = map.rules.hunger ? 1 : 0;

  for (const unsigned number : game.living()) {
    Record& snake = snakes[number];
    snake.events = {};
    Input way = moves[number] == Input::none ? snake.heading : moves[number];
    Input link = way;
    if (has_extra_steering) [[unlikely]] {
      way = steer_by_extra_rules(map, snake, way);
      link = link_for(map, snake.head, way);
    }
    snake.heading = snake.length > 1 ? way : snake.heading;
    move(game, squares, exits, number, snake, link);  // 2
    snake.health -= hunger;                           // 3
  }

  if (game.board.hazards() != nullptr) apply_hazards(game);  // 4

  // On most turns every head lands on an empty cell, and steps 5 and 6 have nothing to do.
  unsigned eaters = 0;
  bool may_eliminate = false;
  for (const unsigned number : game.living()) {
    const Record& snake = snakes[number];
    Square& square = squares[snake.head];
    if (square == Square::empty && snake.health > 0) [[likely]] {
      square = head_square(number);
      continue;
    }
    if (has_food(square)) eaters |= 1U << number;
    if (square == Square::food && snake.length > 1) {
      square = with_food(head_square(number));
    } else {
      may_eliminate = true;
    }
  }
  if (eaters != 0) feed(game, {eaters});       // 5
  if (may_eliminate) eliminate_losers(game);   // 6
  if (map.rules.constrictor) constrict(game);  // 7
  return true;
}

/// Steps 1 to 8 of Snail Mode. The trails come from the snakes as they were before the turn.
SOUILLER_DETAIL_NOINLINE bool play_steps_with_trails(Game& game, const Moves& moves) {
  const SnakeSet movers = game.living();
  std::array<Record, max_snakes> before;
  std::copy_n(game.board.snakes(), game.board.snake_count(), before.begin());
  if (!play_steps(game, moves)) return false;

  std::uint8_t* const hazards = game.board.hazards();
  std::transform(hazards, hazards + game.board.layer_size(), hazards,
                 [](int stacked) { return static_cast<std::uint8_t>(std::max(stacked - 1, 0)); });
  for (const unsigned number : movers) {
    const Record& snake = before[number];
    if (snake.length == 1 || snake.stack > 0 || is_head(game.board.squares()[snake.tail])) continue;
    hazards[snake.tail] =
        static_cast<std::uint8_t>(std::min(hazards[snake.tail] + snake.length, max_hazard_stack));
  }
  return true;
}

}  // namespace

bool play_turn(Game& game, const Moves& moves) {
  if (game.map->rules.snail_mode) [[unlikely]] {
    return play_steps_with_trails(game, moves);
  }
  return play_steps(game, moves);
}

}  // namespace souiller::arena::detail

void souiller::arena::advance(State& state, const Moves& moves) {
  detail::Game& game = detail::Access::game(state);
  Generator& rng = rng_of(state);
  if (!detail::play_turn(game, moves)) return;

  if (game.turn >= game.next_shrink) [[unlikely]] {  // 8
    detail::shrink(game, rng);
  }

  if (state.placement() == Manual{}) return;  // 9
  const Rules& rules = game.map->rules;
  if (game.food_count < rules.minimum_food) {
    detail::spawn(state, rules.minimum_food - game.food_count);
  } else if (rules.food_spawn_chance > 0 && uniform_below(rng, 100) < rules.food_spawn_chance - 1) {
    detail::spawn(state, 1);
  }
}
