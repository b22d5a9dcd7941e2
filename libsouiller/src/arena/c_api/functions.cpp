// The arena's part of souiller.h.
#include <cstddef>

#include "c_api/grid_game.hpp"
#include "souiller/arena/formats/save.hpp"
#include "souiller/arena/rules/start.hpp"
#include "souiller/arena/rules/step.hpp"
#include "souiller/arena/views/picture.hpp"

template <>
inline constexpr std::size_t souiller::c_api::first_size<souiller_arena_rules> =
    offsetof(souiller_arena_rules, snail_mode);

struct souiller_arena_state {  // NOLINT(readability-identifier-naming): its name in C.
  std::variant<souiller::arena::State, const souiller::arena::Position*> game;
};

namespace souiller::arena::for_c {

using namespace c_api;

namespace {

Portal portal_from(souiller_arena_portal portal) { return {from_c(portal.a), from_c(portal.b)}; }

FoodKind food_kind_from(souiller_arena_food_kind kind) {
  return {kind.growth, kind.points, kind.weight};
}

Rules rules_from(const souiller_arena_rules* given) {
  const souiller_arena_rules in = read_struct(given, "rules");
  check_unknown_fields(&in, sizeof in, offsetof(souiller_arena_rules, reserved), "rules");
  Rules rules{.width = in.width,
              .height = in.height,
              .snakes = in.snakes,
              .wrap = in.wrap != 0,
              .solo = in.solo != 0,
              .constrictor = in.constrictor != 0,
              .shrink_every = in.shrink_every,
              .first_food = in.first_food != 0,
              .minimum_food = in.minimum_food,
              .food_spawn_chance = in.food_spawn_chance,
              .hazard_damage = in.hazard_damage,
              .snail_mode = in.snail_mode != 0,
              .walls = vector_of(in.walls, in.wall_count, "walls", from_c),
              .portals = vector_of(in.portals, in.portal_count, "portals", portal_from),
              .meals_per_dropping = in.meals_per_dropping,
              .hunger = in.hunger != 0,
              .ignore_turning_back = in.ignore_turning_back != 0};
  if (in.food_kind_count != 0) {
    rules.food_kinds = vector_of(in.food_kinds, in.food_kind_count, "food_kinds", food_kind_from);
  }
  // A bad count of snakes is left for `start` to name, and no start is read for it.
  if (in.starts != nullptr && in.snakes >= 1 && in.snakes <= max_snakes) {
    rules.starts = vector_of(in.starts, in.snakes, "starts", from_c);
  }
  return rules;
}

/// For Battlesnake's rules, which have no lists.
void give_rules(const Rules& rules, souiller_arena_rules* given) {
  souiller_arena_rules out{};
  out.width = rules.width;
  out.height = rules.height;
  out.snakes = rules.snakes;
  out.wrap = flag(rules.wrap);
  out.solo = flag(rules.solo);
  out.constrictor = flag(rules.constrictor);
  out.shrink_every = rules.shrink_every;
  out.first_food = flag(rules.first_food);
  out.minimum_food = rules.minimum_food;
  out.food_spawn_chance = rules.food_spawn_chance;
  out.hazard_damage = rules.hazard_damage;
  out.meals_per_dropping = rules.meals_per_dropping;
  out.hunger = flag(rules.hunger);
  out.ignore_turning_back = flag(rules.ignore_turning_back);
  out.snail_mode = flag(rules.snail_mode);
  if (rules.snail_mode) check_struct_size(required(given, "rules").size, sizeof out, "rules");
  write_struct(out, given, "rules");
}

Moves moves_from(const int32_t* inputs, std::size_t count, int snakes) {
  if (count != static_cast<std::size_t>(snakes)) {
    throw Error("there are " + std::to_string(count) +
                " inputs; there must be one for each of the " + std::to_string(snakes) + " snakes");
  }
  check_array(inputs, snakes, "inputs");
  Moves moves;
  for (std::size_t snake = 0; snake < count; ++snake)
    moves[snake] = Input{input_number(inputs[snake])};
  return moves;
}

souiller_arena_info info_of(const Position& position) {
  return {.size = 0,
          .over = flag(position.over()),
          .turn = position.turn(),
          .width = position.rules().width,
          .height = position.rules().height,
          .snake_count = position.snake_count(),
          .alive_count = position.alive_count(),
          .winner = position.winner().value_or(-1),
          .free_count = position.free_count()};
}

souiller_arena_snake snake_of(const Position& position, int number) {
  const Snake snake = position.snake(number);
  return {.size = 0,
          .status = static_cast<int32_t>(snake.status),
          .points = snake.points,
          .head = to_c(snake.head),
          .heading = static_cast<int32_t>(snake.heading),
          .health = snake.health,
          .length = snake.length,
          .safe_inputs = static_cast<int32_t>(position.safe_inputs(number)),
          .ate = flag(snake.events.ate.has_value()),
          .food_kind = snake.events.ate.value_or(-1),
          .hurt = flag(snake.events.hurt),
          .teleported = flag(snake.events.teleported),
          .dropped = flag(snake.events.dropped),
          .eliminated_by = snake.eliminated_by.value_or(-1)};
}

souiller_arena_square square_of(const Position& position, Cell cell) {
  return {.size = 0,
          .content = static_cast<int32_t>(position.at(cell)),
          .snake = position.snake_at(cell).value_or(-1),
          .food_kind = position.food_kind_at(cell).value_or(-1),
          .hazards = position.hazards_at(cell)};
}

}  // namespace

extern "C" {

souiller_result souiller_arena_battlesnake_rules(const char* ruleset, int32_t snakes,
                                                 const char* map, souiller_arena_rules* rules) {
  return guarded([&] {
    give_rules(battlesnake_rules(&required(ruleset, "ruleset"), snakes, &required(map, "map")),
               rules);
  });
}

souiller_result souiller_arena_start(const souiller_arena_rules* rules, uint64_t seed,
                                     const souiller_arena_plug_ins* plug_ins,
                                     souiller_arena_state** state) {
  return create_game<Placement>(plug_ins, seed, state,
                                [&](const Generator& rng, const auto&... place) {
                                  return arena::start(rules_from(rules), rng, place...);
                                });
}

souiller_result souiller_arena_copy(const souiller_arena_state* state,
                                    souiller_arena_state** copy) {
  return create(copy, "copy", [&] { return state_of(state); });
}

void souiller_arena_destroy(souiller_arena_state* state) { destroy_game(state); }

souiller_result souiller_arena_advance(souiller_arena_state* state, const int32_t* inputs,
                                       size_t count) {
  return guarded([&] {
    arena::advance(state_of(state), moves_from(inputs, count, state_of(state).snake_count()));
  });
}

souiller_result souiller_arena_get_info(const souiller_arena_state* state,
                                        souiller_arena_info* info) {
  return guarded([&] { write_struct(info_of(position_of(state)), info, "info"); });
}

souiller_result souiller_arena_get_snake(const souiller_arena_state* state, int32_t number,
                                         souiller_arena_snake* snake) {
  return guarded([&] { write_struct(snake_of(position_of(state), number), snake, "snake"); });
}

souiller_result souiller_arena_get_square(const souiller_arena_state* state, int32_t x, int32_t y,
                                          souiller_arena_square* square) {
  return guarded([&] { write_struct(square_of(position_of(state), {x, y}), square, "square"); });
}

souiller_result souiller_arena_body(const souiller_arena_state* state, int32_t number,
                                    souiller_cell* cells, size_t capacity, size_t* count) {
  return guarded(
      [&] { give_items(position_of(state).body(number), cells, capacity, count, to_c); });
}

souiller_result souiller_arena_nth_free(const souiller_arena_state* state, int32_t n,
                                        souiller_cell* cell) {
  return guarded([&] { required(cell, "cell") = to_c(position_of(state).nth_free(n)); });
}

souiller_result souiller_arena_checksum(const souiller_arena_state* state, uint64_t* checksum) {
  return guarded([&] { required(checksum, "checksum") = state_of(state).checksum(); });
}

souiller_result souiller_arena_to_text(const souiller_arena_state* state, char* text,
                                       size_t capacity, size_t* count) {
  return guarded([&] { give_text(to_text(state_of(state)), text, capacity, count); });
}

souiller_result souiller_arena_state_from_text(const char* text, size_t length,
                                               const souiller_arena_plug_ins* plug_ins,
                                               souiller_arena_state** state) {
  return load_game(plug_ins, state, [&](const Placement& place) {
    return arena::state_from_text_with(text_of(text, length), Generator{}, place);
  });
}

souiller_result souiller_arena_to_string(const souiller_arena_state* state, char* text,
                                         size_t capacity, size_t* count) {
  return guarded([&] { give_text(to_string(position_of(state)), text, capacity, count); });
}

souiller_result souiller_arena_to_svg(const souiller_arena_state* state, char* text,
                                      size_t capacity, size_t* count) {
  return guarded([&] { give_text(to_svg(position_of(state)), text, capacity, count); });
}

souiller_result souiller_arena_paint(const souiller_arena_state* state, int32_t scale, uint8_t* rgb,
                                     size_t capacity, souiller_picture_size* size) {
  return paint_game(state, scale, rgb, capacity, size);
}

}  // extern "C"
}  // namespace souiller::arena::for_c
