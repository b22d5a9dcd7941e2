// Each game's own names for the calls that serve any game. They are in the binary interface.
#include "c_api/cells.hpp"
#include "souiller/tiles/formats/save.hpp"

#define SOUILLER_NAMES_FOR_ANY_GAME(kind)                                                          \
  souiller_result souiller_##kind##_copy(const souiller_game* game, souiller_game** copy) {        \
    return souiller_copy(game, copy);                                                              \
  }                                                                                                \
  void souiller_##kind##_destroy(souiller_game* game) { souiller_destroy(game); }                  \
  souiller_result souiller_##kind##_checksum(const souiller_game* game, uint64_t* checksum) {      \
    return souiller_checksum(game, checksum);                                                      \
  }                                                                                                \
  souiller_result souiller_##kind##_to_text(const souiller_game* game, char* text,                 \
                                            size_t capacity, size_t* count) {                      \
    return souiller_to_text(game, text, capacity, count);                                          \
  }                                                                                                \
  souiller_result souiller_##kind##_to_string(const souiller_game* game, char* text,               \
                                              size_t capacity, size_t* count) {                    \
    return souiller_to_string(game, text, capacity, count);                                        \
  }                                                                                                \
  souiller_result souiller_##kind##_to_svg(const souiller_game* game, char* text, size_t capacity, \
                                           size_t* count) {                                        \
    return souiller_to_svg(game, text, capacity, count);                                           \
  }

#define SOUILLER_NAMES_FOR_SNAKES(kind)                                                           \
  SOUILLER_NAMES_FOR_ANY_GAME(kind)                                                               \
  souiller_result souiller_##kind##_paint(const souiller_game* game, int32_t scale, uint8_t* rgb, \
                                          size_t capacity, souiller_picture_size* size) {         \
    return souiller_paint(game, scale, rgb, capacity, size);                                      \
  }                                                                                               \
  souiller_result souiller_##kind##_state_from_text(                                              \
      const char* text, size_t length, const souiller_plug_ins* plug_ins, souiller_game** game) { \
    return create(game, "game", [&] {                                                             \
      return engine::from_text(text_of(text, length), like_state<kind::State>(plug_ins));         \
    });                                                                                           \
  }

namespace souiller::c_api {
extern "C" {

SOUILLER_NAMES_FOR_SNAKES(snake)
SOUILLER_NAMES_FOR_SNAKES(arena)
SOUILLER_NAMES_FOR_ANY_GAME(tiles)

souiller_result souiller_tiles_paint(const souiller_game* game, uint8_t* rgb, size_t capacity,
                                     souiller_picture_size* size) {
  return souiller_paint(game, 1, rgb, capacity, size);
}

souiller_result souiller_tiles_state_from_text(const char* text, size_t length,
                                               souiller_game** game) {
  return create(game, "game", [&] { return tiles::game_from_text(text_of(text, length)); });
}

}  // extern "C"
}  // namespace souiller::c_api
