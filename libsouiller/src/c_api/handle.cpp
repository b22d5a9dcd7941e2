// The calls of souiller.h that serve any game's present state.
#include "c_api/handle.hpp"

#include <array>

#include "c_api/cells.hpp"
#include "grid/cell_painter.hpp"
#include "souiller/arena/views/picture.hpp"
#include "souiller/snake/formats/level.hpp"
#include "souiller/snake/views/picture.hpp"
#include "souiller/tiles/formats/layout_text.hpp"
#include "souiller/tiles/formats/save.hpp"
#include "souiller/tiles/views/picture.hpp"

namespace souiller::c_api {
namespace {

constexpr const char* whole_state = "a whole state";

/// By the `SOUILLER_NAMES_` values.
std::array<std::vector<std::string>, 6> built_in_names() {
  const auto strings = [](const auto& names) {
    return std::vector<std::string>(names.begin(), names.end());
  };
  std::array<std::vector<std::string>, 6> lists{{{},
                                                 {},
                                                 strings(snake::pilot_names()),
                                                 strings(arena::pilot_names()),
                                                 strings(snake::Placement::names),
                                                 strings(arena::ruleset_names())}};
  for (const snake::Level& maze : snake::mazes()) lists[SOUILLER_NAMES_MAZES].push_back(maze.name);
  for (const tiles::Layout& layout : tiles::layouts())
    lists[SOUILLER_NAMES_LAYOUTS].push_back(layout.name());
  return lists;
}

template <class State>
Held read_as(std::string_view text, bool is_replay, const souiller_plug_ins* plug_ins) {
  auto like = like_state<State>(plug_ins);
  if (is_replay) return engine::replay_from_text(text, std::move(like));
  return engine::from_text(text, std::move(like));
}

}  // namespace

void fail_wrong_kind(const souiller_game& game, const char* need) {
  constexpr const char* lent = "a placement's position, which only answers queries";
  constexpr std::array<const char*, std::variant_size_v<Held>> kinds{
      lent,
      "a snake without a history, which souiller_start_history begins",
      "a snake with a history",
      "a session of the snake",
      lent,
      "an arena without a history, which souiller_start_history begins",
      "an arena with a history",
      "a session of the arena",
      "a peer of a match",
      "the tiles"};
  throw Error(std::string{"the call needs "} + need + ", but the game is " +
              kinds[game.held.index()]);
}

void require_only_snake(std::int32_t number) {
  if (number != 0)
    throw Error("there is no snake " + std::to_string(number) + "; the only one is 0");
}

extern "C" {

souiller_result souiller_built_in_name(int32_t list, int32_t index, const char** name) {
  return guarded([&] {
    static const auto lists = built_in_names();
    detail::require_range("the list", list, 0, int{lists.size()} - 1);
    detail::require_range("the index", index, 0);
    const std::vector<std::string>& names = lists[static_cast<std::size_t>(list)];
    required(name, "name") =
        index < std::ssize(names) ? names[static_cast<std::size_t>(index)].c_str() : nullptr;
  });
}

souiller_result souiller_level_name(const char* level, size_t length, const char* source,
                                    char* text, size_t capacity, size_t* count) {
  return guarded([&] {
    give_text(snake::level_from_text(text_of(level, length), &required(source, "source")).name,
              text, capacity, count);
  });
}

souiller_result souiller_copy(const souiller_game* game, souiller_game** copy) {
  return create(copy, "copy", [&] {
    if (is_lent(required(game, "game"))) fail_wrong_kind(*game, whole_state);
    return *game;
  });
}

void souiller_destroy(souiller_game* game) {
  if (game != nullptr && !is_lent(*game)) delete game;
}

souiller_result souiller_checksum(const souiller_game* game, uint64_t* checksum) {
  return guarded([&] {
    required(checksum, "checksum") = with_state<std::uint64_t>(
        game, whole_state, [](const engine::Game auto& state) { return state.checksum(); });
  });
}

souiller_result souiller_to_text(const souiller_game* game, char* text, size_t capacity,
                                 size_t* count) {
  return guarded([&] {
    const auto write = [](const engine::Game auto& state) { return to_text(state); };
    const auto* const with_turns = std::get_if<tiles::Game>(&required(game, "game").held);
    give_text(with_turns != nullptr ? to_text(*with_turns)
                                    : with_state<std::string>(game, whole_state, write),
              text, capacity, count);
  });
}

souiller_result souiller_from_text(const char* text, size_t length,
                                   const souiller_plug_ins* plug_ins, souiller_game** game) {
  return create(game, "game", [&]() -> Held {
    const std::string_view file = text_of(text, length);
    const std::string kind = file_kind(file);
    const bool is_replay = kind.ends_with("-replay");
    if (kind.starts_with("snake-")) return read_as<snake::State>(file, is_replay, plug_ins);
    if (kind.starts_with("arena-")) return read_as<arena::State>(file, is_replay, plug_ins);
    if (kind.starts_with("tiles-")) return tiles::game_from_text(file);
    throw Error("the text is no saved game or replay of the snake, the arena or the tiles");
  });
}

souiller_result souiller_to_string(const souiller_game* game, char* text, size_t capacity,
                                   size_t* count) {
  return guarded([&] {
    with_state(game, "a game",
               [&](const auto& state) { give_text(to_string(state), text, capacity, count); });
  });
}

souiller_result souiller_to_svg(const souiller_game* game, char* text, size_t capacity,
                                size_t* count) {
  return guarded([&] {
    with_state(game, "a game",
               [&](const auto& state) { give_text(to_svg(state), text, capacity, count); });
  });
}

souiller_result souiller_paint(const souiller_game* game, int32_t scale, uint8_t* rgb,
                               size_t capacity, souiller_picture_size* size) {
  const auto give = [&](int width, int height, const auto&... scene) {
    required(size, "size") = {width, height};
    const auto bytes = static_cast<std::uint64_t>(std::int64_t{width} * height * 3);
    if (should_fill(rgb, capacity, bytes))
      paint(scene..., std::span{rgb, static_cast<std::size_t>(bytes)});
  };
  const auto of_cells = [&](const auto& position) {
    const int pixels = detail::checked_scale(scale);
    give(position.rules().width * pixels, position.rules().height * pixels, position, scale);
  };
  const auto of_tiles = [&](const tiles::State& state) {
    const auto [width, height] = picture_size(state.layout());
    give(width, height, state);
  };
  return guarded([&] { with_state(game, "a game", of_cells, of_tiles); });
}

}  // extern "C"
}  // namespace souiller::c_api
