// The arena's part of souiller.h.
#include <cstddef>
#include <tuple>
#include <utility>

#include "arena/rules/safe_starts.hpp"
#include "c_api/cells.hpp"
#include "souiller/arena/formats/level.hpp"
#include "souiller/arena/rules/start.hpp"

template <>
inline constexpr std::size_t souiller::c_api::first_size<souiller_arena_rules> =
    offsetof(souiller_arena_rules, snail_mode);

namespace souiller::arena::c_functions {

using namespace c_api;

namespace {

const Position& position_of(const souiller_game* game) {
  return state_as<Position>(game, "the arena");
}

Portal portal_from(souiller_arena_portal portal) { return {from_c(portal.a), from_c(portal.b)}; }

FoodKind food_kind_from(souiller_arena_food_kind kind) {
  return {kind.growth, kind.points, kind.weight};
}

/// The fields that the rules of C and of C++ have alike.
auto plain_fields(auto& rules) {
  return std::tie(rules.width, rules.height, rules.snakes, rules.wrap, rules.solo,
                  rules.constrictor, rules.shrink_every, rules.first_food, rules.minimum_food,
                  rules.food_spawn_chance, rules.hazard_damage, rules.meals_per_dropping,
                  rules.hunger, rules.ignore_turning_back, rules.snail_mode, rules.fill_to_win);
}

Rules rules_without_level(const souiller_arena_rules& in) {
  check_unknown_fields(&in, sizeof in, offsetof(souiller_arena_rules, reserved), "rules");
  Rules rules{.walls = cells_of(in.walls, in.wall_count, "walls"),
              .portals = vector_of(in.portals, in.portal_count, "portals", portal_from)};
  plain_fields(rules) = plain_fields(in);
  if (in.food_kind_count != 0) {
    rules.food_kinds = vector_of(in.food_kinds, in.food_kind_count, "food_kinds", food_kind_from);
  }
  // A bad count of snakes is left for `start` to name, and no start is read for it.
  const bool has_count = in.snakes >= 1 && in.snakes <= max_snakes;
  if (in.starts != nullptr && has_count) rules.starts = cells_of(in.starts, in.snakes, "starts");
  if (in.headings != nullptr && has_count)
    rules.headings = vector_of(in.headings, in.snakes, "headings", input_of);
  return rules;
}

/// The rules on the board of any level. A scene brings its own snakes.
Rules rules_for_scene(const souiller_arena_rules& in) {
  Rules rules = rules_without_level(in);
  if (const std::optional<snake::Level> level = level_of(in.maze, in.level, in.level_length)) {
    std::tie(rules.width, rules.height, rules.walls) =
        std::tie(level->width, level->height, level->walls);
  }
  return rules;
}

/// The same with any safe starts. The caller's own starts and headings stay.
Rules rules_for_start(const souiller_arena_rules& in) {
  Rules rules = rules_without_level(in);
  const std::vector<Input> own = std::exchange(rules.headings, {});
  if (const std::optional<snake::Level> level = level_of(in.maze, in.level, in.level_length)) {
    rules = on_level(std::move(rules), *level);
  } else if (in.safe_starts != 0) {
    rules = detail::with_safe_starts(std::move(rules));
  }
  if (!own.empty()) rules.headings = own;
  return rules;
}

Scene scene_from(SceneLists lists) {
  Scene scene{.droppings = std::move(lists.droppings)};
  for (std::vector<Cell>& body : lists.bodies) scene.snakes.push_back({std::move(body)});
  for (const Cell cell : lists.food) scene.food.push_back({cell});
  return scene;
}

/// Its lists point into `rules`.
souiller_arena_rules rules_to_c(const Rules& rules) {
  souiller_arena_rules out{};
  plain_fields(out) = plain_fields(rules);
  out.wall_count = static_cast<int32_t>(rules.walls.size());
  out.walls = lent_list<souiller_cell>(rules.walls);
  out.portal_count = static_cast<int32_t>(rules.portals.size());
  out.portals = lent_list<souiller_arena_portal>(rules.portals);
  out.starts = lent_list<souiller_cell>(rules.starts);
  out.headings = lent_list<uint8_t>(rules.headings);
  if (rules.food_kinds != Rules{}.food_kinds) {
    out.food_kind_count = static_cast<int32_t>(rules.food_kinds.size());
    out.food_kinds = lent_list<souiller_arena_food_kind>(rules.food_kinds);
  }
  return out;
}

Moves moves_from(const int32_t* inputs, std::size_t count, int snakes) {
  if (count != static_cast<std::size_t>(snakes)) {
    throw Error("there are " + std::to_string(count) +
                " inputs; there must be one for each of the " + std::to_string(snakes) + " snakes");
  }
  check_array(inputs, snakes, "inputs");
  Moves moves;
  for (std::size_t snake = 0; snake < count; ++snake) moves[snake] = input_of(inputs[snake]);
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
    write_rules(
        rules_to_c(battlesnake_rules(&required(ruleset, "ruleset"), snakes, &required(map, "map"))),
        rules);
  });
}

souiller_result souiller_arena_arcade_rules(int32_t width, int32_t height, int32_t snakes,
                                            souiller_arena_rules* rules) {
  return guarded([&] {
    souiller_arena_rules out = rules_to_c(normalised(arcade_rules(width, height, snakes)));
    out.starts = nullptr;  // The struct can't own them, so `start` chooses them again.
    out.headings = nullptr;
    out.safe_starts = 1;
    write_rules(out, rules);
  });
}

souiller_result souiller_arena_start(const souiller_arena_rules* rules, uint64_t seed,
                                     const souiller_plug_ins* plug_ins, souiller_game** game) {
  return create_game<Placement>(
      plug_ins, seed, game, [&](const Generator& rng, const auto&... place) {
        return arena::start(rules_for_start(read_struct(rules, "rules")), rng, place...);
      });
}

souiller_result souiller_arena_arrange(const souiller_arena_rules* rules,
                                       const souiller_scene* scene, uint64_t seed,
                                       const souiller_plug_ins* plug_ins, souiller_game** game) {
  return create_game<Placement>(
      plug_ins, seed, game, [&](const Generator& rng, const auto&... place) {
        return arena::resume(
            arrange(rules_for_scene(read_struct(rules, "rules")), scene_from(lists_of(scene))), rng,
            place...);
      });
}

souiller_result souiller_arena_get_rules(const souiller_game* game, souiller_arena_rules* rules) {
  return guarded([&] { write_rules(rules_to_c(position_of(game).rules()), rules); });
}

souiller_result souiller_arena_advance(souiller_game* game, const int32_t* inputs, size_t count) {
  return guarded([&] {
    play_move<State>(game, "an arena that is no session or peer",
                     moves_from(inputs, count, position_of(game).snake_count()));
  });
}

souiller_result souiller_arena_get_info(const souiller_game* game, souiller_arena_info* info) {
  return guarded([&] { write_struct(info_of(position_of(game)), info, "info"); });
}

souiller_result souiller_arena_get_snake(const souiller_game* game, int32_t number,
                                         souiller_arena_snake* snake) {
  return guarded([&] { write_struct(snake_of(position_of(game), number), snake, "snake"); });
}

souiller_result souiller_arena_get_square(const souiller_game* game, int32_t x, int32_t y,
                                          souiller_arena_square* square) {
  return guarded([&] { write_struct(square_of(position_of(game), {x, y}), square, "square"); });
}

souiller_result souiller_arena_body(const souiller_game* game, int32_t number, souiller_cell* cells,
                                    size_t capacity, size_t* count) {
  return guarded([&] { give_items(position_of(game).body(number), cells, capacity, count, to_c); });
}

souiller_result souiller_arena_nth_free(const souiller_game* game, int32_t n, souiller_cell* cell) {
  return guarded([&] { required(cell, "cell") = to_c(position_of(game).nth_free(n)); });
}

}  // extern "C"
}  // namespace souiller::arena::c_functions
