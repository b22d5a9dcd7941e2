// The tile game's part of souiller.h.
#include <cstddef>

#include "c_api/handle.hpp"
#include "souiller/tiles/formats/layout_text.hpp"
#include "souiller/tiles/solver/advice.hpp"

template <>
inline constexpr std::size_t souiller::c_api::first_size<souiller_tiles_info> =
    offsetof(souiller_tiles_info, number);

struct souiller_tiles_layout {  // NOLINT(readability-identifier-naming): its name in C.
  souiller::tiles::Layout layout;
};

namespace souiller::tiles::c_functions {

using namespace c_api;

static_assert(SOUILLER_TILES_MAX_TILES == max_tiles);
static_assert(SOUILLER_TILES_DEFAULT_BUDGET == default_budget);

namespace {

auto& game_of(auto* handle) { return held_as<Game>(handle, "the tiles"); }

souiller_tiles_move move_to_c(Move move) { return {move.first, move.second}; }

souiller_tiles_info info_of(const Game& game) {
  return {.size = 0,
          .status = static_cast<int32_t>(game.state().status()),
          .tile_count = game.state().layout().tile_count(),
          .tiles_left = game.state().tiles_left(),
          .number = game.number().value_or(-1),
          .assisted = flag(game.assisted())};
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
                                    int32_t solvable, souiller_game** game) {
  return create(game, "game", [&] {
    return Game{required(layout, "layout").layout, number, solvable != 0};
  });
}

souiller_result souiller_tiles_arrange(const souiller_tiles_layout* layout, const int32_t* faces,
                                       int32_t face_count, const int32_t* gone, int32_t gone_count,
                                       souiller_game** game) {
  return create(game, "game", [&] {
    return Game{arrange(required(layout, "layout").layout,
                        vector_of(faces, face_count, "faces", std::identity{}),
                        vector_of(gone, gone_count, "gone", std::identity{}))};
  });
}

souiller_result souiller_tiles_advance(souiller_game* game, int32_t first, int32_t second) {
  return guarded([&] { game_of(game).play({first, second}); });
}

souiller_result souiller_tiles_reshuffle(souiller_game* game, uint64_t seed) {
  return guarded([&] { game_of(game).reshuffle_from_seed(seed); });
}

souiller_result souiller_tiles_get_info(const souiller_game* game, souiller_tiles_info* info) {
  return guarded([&] { write_struct(info_of(game_of(game)), info, "info"); });
}

souiller_result souiller_tiles_get_tile(const souiller_game* game, int32_t number,
                                        souiller_tiles_tile* tile) {
  return guarded([&] { write_struct(tile_of(game_of(game).state(), number), tile, "tile"); });
}

souiller_result souiller_tiles_moves(const souiller_game* game, souiller_tiles_move* moves,
                                     size_t capacity, size_t* count) {
  return guarded(
      [&] { give_items(game_of(game).state().moves(), moves, capacity, count, move_to_c); });
}

souiller_result souiller_tiles_solve(const souiller_game* game, int64_t budget, int32_t* solvable,
                                     souiller_tiles_move* moves, size_t capacity, size_t* count) {
  return guarded([&] {
    int32_t& answer = required(solvable, "solvable");
    required(count, "count");  // Before the search, which may be long.
    const Solution solution = solve(game_of(game).state(), budget);
    answer = static_cast<int32_t>(solution.solvable);
    give_items(solution.moves, moves, capacity, count, move_to_c);
  });
}

souiller_result souiller_tiles_advise(souiller_game* game, int64_t budget,
                                      souiller_tiles_advice* advice) {
  return guarded([&] {
    write_struct({}, advice, "advice");  // It refuses a bad struct before the search.
    const Advice found = advise(game_of(game), budget);
    write_struct({.size = 0,
                  .solvable = static_cast<int32_t>(found.solvable),
                  .move = move_to_c(found.move.value_or(Move{-1, -1})),
                  .turns_back = found.turns_back.value_or(-1),
                  .never_solvable = flag(found.never_solvable)},
                 advice, "advice");
    game_of(game).mark_assisted();
  });
}

}  // extern "C"
}  // namespace souiller::tiles::c_functions
