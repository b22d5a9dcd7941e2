// The snake's part of souiller.h.
#include "c_api/grid_game.hpp"
#include "souiller/snake/formats/level.hpp"
#include "souiller/snake/formats/save.hpp"
#include "souiller/snake/rules/start.hpp"
#include "souiller/snake/rules/step.hpp"
#include "souiller/snake/views/picture.hpp"

struct souiller_snake_state {  // NOLINT(readability-identifier-naming): its name in C.
  std::variant<souiller::snake::State, const souiller::snake::Position*> game;
};

namespace souiller::snake::for_c {

using namespace c_api;

namespace {

Rules rules_from(const souiller_snake_rules* given) {
  const souiller_snake_rules in = read_struct(given, "rules");
  if (in.start < SOUILLER_SNAKE_START_CENTRE || in.start > SOUILLER_SNAKE_START_CELL) {
    throw Error("the start is " + std::to_string(in.start) + "; it must be from 0 to 3");
  }
  Rules rules{.width = in.width,
              .height = in.height,
              .wrap = in.wrap != 0,
              .walls = vector_of(in.walls, in.wall_count, "walls", from_c),
              .start = from_c(in.start_cell),
              .start_length = in.start_length,
              .points_per_meal = in.points_per_meal,
              .meals_per_dropping = in.meals_per_dropping,
              .time_limit = in.time_limit};
  if (in.start != SOUILLER_SNAKE_START_CELL) rules.start = static_cast<Start>(in.start);
  return in.maze != nullptr ? on_level(rules, maze(in.maze)) : rules;
}

/// For the built-in rules, which have no walls and no given start.
void give_rules(const Rules& rules, souiller_snake_rules* given) {
  souiller_snake_rules out{};
  out.width = rules.width;
  out.height = rules.height;
  out.wrap = flag(rules.wrap);
  out.start = static_cast<int32_t>(std::get<Start>(rules.start));
  out.start_length = rules.start_length;
  out.points_per_meal = rules.points_per_meal;
  out.meals_per_dropping = rules.meals_per_dropping;
  out.time_limit = rules.time_limit;
  write_struct(out, given, "rules");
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
          .food = to_c(position.food().value_or(Cell{-1, -1})),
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
                                     const souiller_snake_plug_ins* plug_ins,
                                     souiller_snake_state** state) {
  return create_game<Placement>(plug_ins, seed, state,
                                [&](const Generator& rng, const auto&... place) {
                                  return snake::start(rules_from(rules), rng, place...);
                                });
}

souiller_result souiller_snake_copy(const souiller_snake_state* state,
                                    souiller_snake_state** copy) {
  return create(copy, "copy", [&] { return state_of(state); });
}

void souiller_snake_destroy(souiller_snake_state* state) { destroy_game(state); }

souiller_result souiller_snake_advance(souiller_snake_state* state, int32_t input) {
  return guarded([&] { snake::advance(state_of(state), Input{input_number(input)}); });
}

souiller_result souiller_snake_get_info(const souiller_snake_state* state,
                                        souiller_snake_info* info) {
  return guarded([&] { write_struct(info_of(position_of(state)), info, "info"); });
}

souiller_result souiller_snake_at(const souiller_snake_state* state, int32_t x, int32_t y,
                                  int32_t* content) {
  return guarded([&] {
    required(content, "content") = static_cast<int32_t>(position_of(state).at({x, y}));
  });
}

souiller_result souiller_snake_body(const souiller_snake_state* state, souiller_cell* cells,
                                    size_t capacity, size_t* count) {
  return guarded([&] { give_items(position_of(state).body(), cells, capacity, count, to_c); });
}

souiller_result souiller_snake_nth_free(const souiller_snake_state* state, int32_t n,
                                        souiller_cell* cell) {
  return guarded([&] { required(cell, "cell") = to_c(position_of(state).nth_free(n)); });
}

souiller_result souiller_snake_checksum(const souiller_snake_state* state, uint64_t* checksum) {
  return guarded([&] { required(checksum, "checksum") = state_of(state).checksum(); });
}

souiller_result souiller_snake_to_text(const souiller_snake_state* state, char* text,
                                       size_t capacity, size_t* count) {
  return guarded([&] { give_text(to_text(state_of(state)), text, capacity, count); });
}

souiller_result souiller_snake_state_from_text(const char* text, size_t length,
                                               const souiller_snake_plug_ins* plug_ins,
                                               souiller_snake_state** state) {
  return load_game(plug_ins, state, [&](const Placement& place) {
    return snake::state_from_text_with(text_of(text, length), Generator{}, place);
  });
}

souiller_result souiller_snake_to_string(const souiller_snake_state* state, char* text,
                                         size_t capacity, size_t* count) {
  return guarded([&] { give_text(to_string(position_of(state)), text, capacity, count); });
}

souiller_result souiller_snake_to_svg(const souiller_snake_state* state, char* text,
                                      size_t capacity, size_t* count) {
  return guarded([&] { give_text(to_svg(position_of(state)), text, capacity, count); });
}

souiller_result souiller_snake_paint(const souiller_snake_state* state, int32_t scale, uint8_t* rgb,
                                     size_t capacity, souiller_picture_size* size) {
  return paint_game(state, scale, rgb, capacity, size);
}

}  // extern "C"
}  // namespace souiller::snake::for_c
