// The snake's part of souiller.h.
#include <cstddef>
#include <tuple>

#include "c_api/cells.hpp"
#include "souiller/snake/rules/start.hpp"

template <>
inline constexpr std::size_t souiller::c_api::first_size<souiller_snake_rules> =
    offsetof(souiller_snake_rules, level);

namespace souiller::snake::c_functions {

using namespace c_api;

namespace {

const Position& position_of(const souiller_game* game) {
  return state_as<Position>(game, "the snake");
}

/// The fields that the rules of C and of C++ have alike.
auto plain_fields(auto& rules) {
  return std::tie(rules.width, rules.height, rules.wrap, rules.start_length, rules.points_per_meal,
                  rules.meals_per_dropping, rules.time_limit);
}

Rules rules_from(const souiller_snake_rules* given) {
  const souiller_snake_rules in = read_struct(given, "rules");
  souiller::detail::require_range("the start", in.start, SOUILLER_SNAKE_START_CENTRE,
                                  SOUILLER_SNAKE_START_CELL);
  Rules rules{.walls = cells_of(in.walls, in.wall_count, "walls"), .start = from_c(in.start_cell)};
  plain_fields(rules) = plain_fields(in);
  if (in.start != SOUILLER_SNAKE_START_CELL) rules.start = static_cast<Start>(in.start);
  const std::optional<Level> level = level_of(in.maze, in.level, in.level_length);
  return level ? on_level(rules, *level) : rules;
}

Position position_from(const Rules& rules, const SceneLists& scene) {
  if (scene.bodies.size() != 1 || scene.food.size() > 1) {
    throw Error("a scene of the snake must have one snake, and at most one food");
  }
  return arrange(rules, scene.bodies[0], scene.droppings,
                 scene.food.empty() ? std::nullopt : std::optional{scene.food[0]});
}

void give_rules(const Rules& rules, souiller_snake_rules* given) {
  souiller_snake_rules out{};
  plain_fields(out) = plain_fields(rules);
  if (const Cell* const cell = std::get_if<Cell>(&rules.start)) {
    out.start = SOUILLER_SNAKE_START_CELL;
    out.start_cell = to_c(*cell);
  } else {
    out.start = static_cast<int32_t>(std::get<Start>(rules.start));
  }
  out.wall_count = static_cast<int32_t>(rules.walls.size());
  out.walls = lent_list<souiller_cell>(rules.walls);
  write_rules(out, given);
}

souiller_snake_info info_of(const Position& position) {
  return {.size = 0,
          .status = static_cast<int32_t>(position.status()),
          .tick = position.tick(),
          .score = position.score(),
          .width = position.rules().width,
          .height = position.rules().height,
          .wrap = flag(position.rules().wrap),
          .time_limit = position.rules().time_limit,
          .head = to_c(position.head()),
          .food = or_nowhere(position.food()),
          .heading = static_cast<int32_t>(position.heading()),
          .length = position.length(),
          .meals = position.meals(),
          .time_left = position.time_left(),
          .free_count = position.free_count(),
          .safe_inputs = static_cast<int32_t>(position.safe_inputs()),
          .ate = flag(position.events().ate),
          .dropped = flag(position.events().dropped)};
}

}  // namespace

extern "C" {

souiller_result souiller_snake_souiller_rules(int32_t skill, int32_t timed,
                                              souiller_snake_rules* rules) {
  return guarded([&] { give_rules(souiller_rules(skill, timed != 0), rules); });
}

souiller_result souiller_snake_classic_rules(int32_t width, int32_t height,
                                             souiller_snake_rules* rules) {
  return guarded([&] { give_rules(classic_rules(width, height), rules); });
}

souiller_result souiller_snake_start(const souiller_snake_rules* rules, uint64_t seed,
                                     const souiller_plug_ins* plug_ins, souiller_game** game) {
  return create_game<Placement>(plug_ins, seed, game,
                                [&](const Generator& rng, const auto&... place) {
                                  return snake::start(rules_from(rules), rng, place...);
                                });
}

souiller_result souiller_snake_arrange(const souiller_snake_rules* rules,
                                       const souiller_scene* scene, uint64_t seed,
                                       const souiller_plug_ins* plug_ins, souiller_game** game) {
  return create_game<Placement>(
      plug_ins, seed, game, [&](const Generator& rng, const auto&... place) {
        return snake::resume(position_from(rules_from(rules), lists_of(scene)), rng, place...);
      });
}

souiller_result souiller_snake_get_rules(const souiller_game* game, souiller_snake_rules* rules) {
  return guarded([&] { give_rules(position_of(game).rules(), rules); });
}

souiller_result souiller_snake_advance(souiller_game* game, int32_t input) {
  return guarded([&] { play_move<State>(game, "a snake that is no session", input_of(input)); });
}

souiller_result souiller_snake_get_info(const souiller_game* game, souiller_snake_info* info) {
  return guarded([&] { write_struct(info_of(position_of(game)), info, "info"); });
}

souiller_result souiller_snake_at(const souiller_game* game, int32_t x, int32_t y,
                                  int32_t* content) {
  return guarded([&] {
    required(content, "content") = static_cast<int32_t>(position_of(game).at({x, y}));
  });
}

souiller_result souiller_snake_body(const souiller_game* game, souiller_cell* cells,
                                    size_t capacity, size_t* count) {
  return guarded([&] { give_items(position_of(game).body(), cells, capacity, count, to_c); });
}

souiller_result souiller_snake_nth_free(const souiller_game* game, int32_t n, souiller_cell* cell) {
  return guarded([&] { required(cell, "cell") = to_c(position_of(game).nth_free(n)); });
}

}  // extern "C"
}  // namespace souiller::snake::c_functions
