// The tile game's part of souiller.h.
#include "c_api/boundary.hpp"
#include "souiller/random/pcg32.hpp"
#include "souiller/tiles/formats/layout_text.hpp"
#include "souiller/tiles/formats/save.hpp"
#include "souiller/tiles/rules/deal.hpp"
#include "souiller/tiles/rules/step.hpp"
#include "souiller/tiles/solver/solver.hpp"
#include "souiller/tiles/views/picture.hpp"

// NOLINTBEGIN(readability-identifier-naming): their names in C.
struct souiller_tiles_layout {
  souiller::tiles::Layout layout;
};

struct souiller_tiles_state {
  souiller::tiles::State game;
};
// NOLINTEND(readability-identifier-naming)

namespace souiller::tiles::for_c {

using namespace c_api;

static_assert(SOUILLER_TILES_MAX_TILES == max_tiles);
static_assert(SOUILLER_TILES_DEFAULT_BUDGET == default_budget);

namespace {

const State& game_of(const souiller_tiles_state* state) { return required(state, "state").game; }

souiller_tiles_move move_to_c(Move move) { return {move.first, move.second}; }

souiller_tiles_info info_of(const State& game) {
  return {.size = 0,
          .status = static_cast<int32_t>(game.status()),
          .tile_count = game.layout().tile_count(),
          .tiles_left = game.tiles_left()};
}

souiller_tiles_tile tile_of(const State& game, int number) {
  const int face = game.face(number);  // First, since it refuses a bad number.
  const auto [x, y, level] = game.layout().positions()[static_cast<std::size_t>(number)];
  return {0, x, y, level, face, flag(game.is_gone(number)), flag(game.is_free(number))};
}

}  // namespace

extern "C" {

souiller_result souiller_tiles_layout_named(const char* name, souiller_tiles_layout** layout) {
  return create(layout, "layout", [&] { return tiles::layout(&required(name, "name")); });
}

souiller_result souiller_tiles_layout_from_text(const char* text, size_t length, const char* source,
                                                souiller_tiles_layout** layout) {
  return create(layout, "layout", [&] {
    const std::string_view file = text_of(text, length);
    return source != nullptr ? layout_from_text(file, source) : layout_from_text(file);
  });
}

void souiller_tiles_layout_destroy(souiller_tiles_layout* layout) { delete layout; }

souiller_result souiller_tiles_deal(const souiller_tiles_layout* layout, int32_t number,
                                    int32_t solvable, souiller_tiles_state** state) {
  return create(state, "state",
                [&] { return deal(required(layout, "layout").layout, number, solvable != 0); });
}

souiller_result souiller_tiles_copy(const souiller_tiles_state* state,
                                    souiller_tiles_state** copy) {
  return create(copy, "copy", [&] { return game_of(state); });
}

void souiller_tiles_destroy(souiller_tiles_state* state) { delete state; }

souiller_result souiller_tiles_advance(souiller_tiles_state* state, int32_t first, int32_t second) {
  return guarded([&] { advance(required(state, "state").game, {first, second}); });
}

souiller_result souiller_tiles_reshuffle(souiller_tiles_state* state, uint64_t seed) {
  return guarded([&] { required(state, "state").game = reshuffle(game_of(state), Pcg32{seed}); });
}

souiller_result souiller_tiles_get_info(const souiller_tiles_state* state,
                                        souiller_tiles_info* info) {
  return guarded([&] { write_struct(info_of(game_of(state)), info, "info"); });
}

souiller_result souiller_tiles_get_tile(const souiller_tiles_state* state, int32_t number,
                                        souiller_tiles_tile* tile) {
  return guarded([&] { write_struct(tile_of(game_of(state), number), tile, "tile"); });
}

souiller_result souiller_tiles_moves(const souiller_tiles_state* state, souiller_tiles_move* moves,
                                     size_t capacity, size_t* count) {
  return guarded([&] { give_items(game_of(state).moves(), moves, capacity, count, move_to_c); });
}

souiller_result souiller_tiles_solve(const souiller_tiles_state* state, int64_t budget,
                                     int32_t* solvable, souiller_tiles_move* moves, size_t capacity,
                                     size_t* count) {
  return guarded([&] {
    int32_t& answer = required(solvable, "solvable");
    required(count, "count");  // Before the search, which may be long.
    const Solution solution = solve(game_of(state), budget);
    answer = static_cast<int32_t>(solution.solvable);
    give_items(solution.moves, moves, capacity, count, move_to_c);
  });
}

souiller_result souiller_tiles_checksum(const souiller_tiles_state* state, uint64_t* checksum) {
  return guarded([&] { required(checksum, "checksum") = game_of(state).checksum(); });
}

souiller_result souiller_tiles_to_text(const souiller_tiles_state* state, char* text,
                                       size_t capacity, size_t* count) {
  return guarded([&] { give_text(to_text(game_of(state)), text, capacity, count); });
}

souiller_result souiller_tiles_state_from_text(const char* text, size_t length,
                                               souiller_tiles_state** state) {
  return create(state, "state", [&] { return state_from_text(text_of(text, length)); });
}

souiller_result souiller_tiles_to_string(const souiller_tiles_state* state, char* text,
                                         size_t capacity, size_t* count) {
  return guarded([&] { give_text(to_string(game_of(state)), text, capacity, count); });
}

souiller_result souiller_tiles_to_svg(const souiller_tiles_state* state, char* text,
                                      size_t capacity, size_t* count) {
  return guarded([&] { give_text(to_svg(game_of(state)), text, capacity, count); });
}

souiller_result souiller_tiles_paint(const souiller_tiles_state* state, uint8_t* rgb,
                                     size_t capacity, souiller_picture_size* size) {
  return guarded([&] {
    const State& game = game_of(state);
    const auto [width, height] = picture_size(game.layout());
    give_picture({width, height}, rgb, capacity, size,
                 [&](std::span<std::uint8_t> out) { paint(game, out); });
  });
}

}  // extern "C"
}  // namespace souiller::tiles::for_c
