// The conventions at the top of souiller.h.
#include <stdexcept>

#include "c_api/handles.hpp"

namespace c_api_test {
namespace {

class CConventions : public testing::Test {
 protected:
  CConventions() {
    ok(souiller_snake_classic_rules(8, 8, &rules));
    ok(souiller_snake_start(&rules, 1, nullptr, snake.out()));
    ok(souiller_arena_battlesnake_rules("standard", 2, "standard", &arena_rules));
    ok(souiller_arena_start(&arena_rules, 1, nullptr, arena.out()));
    ok(souiller_tiles_layout_named("hat", layout.out()));
    ok(souiller_tiles_deal(layout, 1, 1, tiles.out()));
  }

  souiller_result start_with(souiller_snake_place place) {
    const souiller_snake_plug_ins own{sizeof own, nullptr, nullptr, place, nullptr};
    SnakeGame game;
    return souiller_snake_start(&rules, 1, &own, game.out());
  }

  souiller_snake_rules rules = sized<souiller_snake_rules>();
  souiller_arena_rules arena_rules = sized<souiller_arena_rules>();
  SnakeGame snake;
  ArenaGame arena;
  TileLayout layout;
  TileGame tiles;
};

/// Calls `function` once for each pointer among the good `arguments`, with that pointer null.
template <class... Parameters>
void expect_nulls_refused(souiller_result (*function)(Parameters...),
                          std::type_identity_t<Parameters>... arguments) {
  for (std::size_t nulled = 0; nulled < sizeof...(arguments); ++nulled) {
    std::size_t place = 0;
    bool has_null = false;
    const auto spoil = [&]<class Type>(Type argument) {
      const bool is_chosen = place++ == nulled && std::is_pointer_v<Type> && argument != Type{};
      has_null = has_null || is_chosen;
      return is_chosen ? Type{} : argument;
    };
    const std::tuple<Parameters...> spoilt{spoil(arguments)...};
    if (has_null) refused(std::apply(function, spoilt), "is a null pointer");
  }
}

TEST_F(CConventions, EveryNullPointerIsAnError) {
  std::array<char, 9> text{};
  std::array<std::uint8_t, 9> rgb{};
  std::array<souiller_tiles_move, 9> moves{};
  std::array<std::int32_t, 2> inputs{};
  std::size_t count = 0;
  std::uint64_t checksum = 0;
  souiller_cell cell{};
  souiller_picture_size size{};
  auto snake_info = sized<souiller_snake_info>();
  auto arena_info = sized<souiller_arena_info>();
  auto arena_snake = sized<souiller_arena_snake>();
  auto square = sized<souiller_arena_square>();
  auto tiles_info = sized<souiller_tiles_info>();
  auto tile = sized<souiller_tiles_tile>();
  SnakeGame new_snake;
  ArenaGame new_arena;
  TileGame new_tiles;
  TileLayout new_layout;

  expect_nulls_refused(souiller_snake_souiller_rules, 1, 1, &rules);
  expect_nulls_refused(souiller_snake_classic_rules, 8, 8, &rules);
  expect_nulls_refused(souiller_snake_start, &rules, 1, nullptr, new_snake.out());
  expect_nulls_refused(souiller_snake_copy, snake, new_snake.out());
  expect_nulls_refused(souiller_snake_advance, snake, 0);
  expect_nulls_refused(souiller_snake_get_info, snake, &snake_info);
  expect_nulls_refused(souiller_snake_at, snake, 0, 0, inputs.data());
  expect_nulls_refused(souiller_snake_body, snake, &cell, 1, &count);
  expect_nulls_refused(souiller_snake_nth_free, snake, 0, &cell);
  expect_nulls_refused(souiller_snake_checksum, snake, &checksum);
  expect_nulls_refused(souiller_snake_state_from_text, "x", 1, nullptr, new_snake.out());
  expect_nulls_refused(souiller_snake_paint, snake, 1, rgb.data(), rgb.size(), &size);
  for (const auto give :
       {souiller_snake_to_text, souiller_snake_to_string, souiller_snake_to_svg}) {
    expect_nulls_refused(give, snake, text.data(), text.size(), &count);
  }

  expect_nulls_refused(souiller_arena_battlesnake_rules, "standard", 2, "empty", &arena_rules);
  expect_nulls_refused(souiller_arena_start, &arena_rules, 1, nullptr, new_arena.out());
  expect_nulls_refused(souiller_arena_copy, arena, new_arena.out());
  expect_nulls_refused(souiller_arena_advance, arena, inputs.data(), 2);
  expect_nulls_refused(souiller_arena_get_info, arena, &arena_info);
  expect_nulls_refused(souiller_arena_get_snake, arena, 0, &arena_snake);
  expect_nulls_refused(souiller_arena_get_square, arena, 0, 0, &square);
  expect_nulls_refused(souiller_arena_body, arena, 0, &cell, 1, &count);
  expect_nulls_refused(souiller_arena_nth_free, arena, 0, &cell);
  expect_nulls_refused(souiller_arena_checksum, arena, &checksum);
  expect_nulls_refused(souiller_arena_state_from_text, "x", 1, nullptr, new_arena.out());
  expect_nulls_refused(souiller_arena_paint, arena, 1, rgb.data(), rgb.size(), &size);
  for (const auto give :
       {souiller_arena_to_text, souiller_arena_to_string, souiller_arena_to_svg}) {
    expect_nulls_refused(give, arena, text.data(), text.size(), &count);
  }

  expect_nulls_refused(souiller_tiles_layout_named, "hat", new_layout.out());
  expect_nulls_refused(souiller_tiles_layout_from_text, "x", 1, nullptr, new_layout.out());
  expect_nulls_refused(souiller_tiles_deal, layout, 1, 1, new_tiles.out());
  expect_nulls_refused(souiller_tiles_copy, tiles, new_tiles.out());
  expect_nulls_refused(souiller_tiles_advance, tiles, 0, 1);
  expect_nulls_refused(souiller_tiles_reshuffle, tiles, 1);
  expect_nulls_refused(souiller_tiles_get_info, tiles, &tiles_info);
  expect_nulls_refused(souiller_tiles_get_tile, tiles, 0, &tile);
  expect_nulls_refused(souiller_tiles_moves, tiles, moves.data(), moves.size(), &count);
  expect_nulls_refused(souiller_tiles_solve, tiles, 1000, inputs.data(), moves.data(), 9, &count);
  expect_nulls_refused(souiller_tiles_checksum, tiles, &checksum);
  expect_nulls_refused(souiller_tiles_state_from_text, "x", 1, new_tiles.out());
  expect_nulls_refused(souiller_tiles_paint, tiles, rgb.data(), rgb.size(), &size);
  for (const auto give :
       {souiller_tiles_to_text, souiller_tiles_to_string, souiller_tiles_to_svg}) {
    expect_nulls_refused(give, tiles, text.data(), text.size(), &count);
  }
  refused(souiller_uniform_below(nullptr, 2, inputs.data()), "rng is a null pointer");
}

TEST_F(CConventions, ABadValueIsNamedAndChangesNothing) {
  const std::uint64_t before = checksum_of(souiller_snake_checksum, snake);
  refused(souiller_snake_advance(snake, 256), "the input is 256");
  refused(souiller_snake_advance(snake, -1), "the input is -1");
  EXPECT_EQ(checksum_of(souiller_snake_checksum, snake), before);

  const std::array<std::int32_t, 2> inputs{0, 5};
  refused(souiller_arena_advance(arena, inputs.data(), 1), "one for each of the 2 snakes");
  refused(souiller_arena_advance(arena, inputs.data(), 2), "the input is 5");
  refused(souiller_tiles_advance(tiles, 999, 0), "999");
  auto tile = sized<souiller_tiles_tile>();
  refused(souiller_tiles_get_tile(tiles, 144, &tile), "144");
  souiller_picture_size size{};
  refused(souiller_snake_paint(snake, INT32_MAX, nullptr, 0, &size), "the scale is 2147483647");

  souiller_snake_state* made = snake;
  rules.wall_count = -1;
  refused(souiller_snake_start(&rules, 1, nullptr, &made), "the count of walls is -1");
  EXPECT_EQ(made, nullptr);
  rules.wall_count = 1;
  refused(souiller_snake_start(&rules, 1, nullptr, &made), "walls is a null pointer");
  rules.start = 256;
  refused(souiller_snake_start(&rules, 1, nullptr, &made), "the start is 256");

  const std::string_view newer = "souiller snake-state 99\n";
  refused(souiller_snake_state_from_text(newer.data(), newer.size(), nullptr, &made), "version 99",
          SOUILLER_NEWER_VERSION);
}

TEST_F(CConventions, ATextIsReadFromASlotThatHeldALongerOneAndIsPaddedWithZeros) {
  const auto expect_read = [](auto write, const auto& game, auto& loaded, auto read,
                              auto... plug_ins) {
    const std::string slot = text_of(write, game) + '\0' + "older" + std::string(500, '\0');
    ok(read(slot.data(), slot.size(), plug_ins..., loaded.out()));
    EXPECT_EQ(text_of(write, loaded), text_of(write, game));
  };
  SnakeGame new_snake;
  ArenaGame new_arena;
  TileGame new_tiles;
  expect_read(souiller_snake_to_text, snake, new_snake, souiller_snake_state_from_text, nullptr);
  expect_read(souiller_arena_to_text, arena, new_arena, souiller_arena_state_from_text, nullptr);
  expect_read(souiller_tiles_to_text, tiles, new_tiles, souiller_tiles_state_from_text);
}

TEST_F(CConventions, ASmallBufferGetsTheCountAndIsUntouched) {
  std::string text(72, '?');
  std::size_t count = 0;
  refused(souiller_snake_to_string(snake, text.data(), text.size(), &count), "at least 73",
          SOUILLER_BUFFER_TOO_SMALL);
  EXPECT_EQ(count, 73U);
  EXPECT_EQ(text, std::string(72, '?'));
}

TEST_F(CConventions, AStructOfALaterReleaseWorksUnlessItAsksForMore) {
  struct {
    souiller_snake_rules known;
    std::int64_t added;
  } later{rules, 7};
  later.known.size = sizeof later;
  SnakeGame game;
  refused(souiller_snake_start(&later.known, 1, nullptr, game.out()), "rules sets a field",
          SOUILLER_NEWER_VERSION);
  ok(souiller_snake_classic_rules(8, 8, &later.known));
  EXPECT_EQ(std::pair(std::size_t{later.known.size}, later.added),
            std::pair(sizeof later, std::int64_t{0}));
  ok(souiller_snake_start(&later.known, 1, nullptr, game.out()));
  EXPECT_EQ(checksum_of(souiller_snake_checksum, game),
            checksum_of(souiller_snake_checksum, snake));

  souiller_snake_info unsized{};
  refused(souiller_snake_get_info(snake, &unsized), "info->size is 0");
}

// Compiled callers depend on these. A struct may grow, but then it needs a `first_size`.
TEST_F(CConventions, StructsKeepTheirSizes) {
  constexpr std::size_t pointer = sizeof(void*);
  EXPECT_THAT((std::array{sizeof(souiller_snake_rules), sizeof(souiller_snake_plug_ins),
                          sizeof(souiller_snake_info), sizeof(souiller_arena_rules),
                          sizeof(souiller_arena_plug_ins), sizeof(souiller_arena_info),
                          sizeof(souiller_arena_snake), sizeof(souiller_arena_square),
                          sizeof(souiller_tiles_info), sizeof(souiller_tiles_tile)}),
              testing::ElementsAre(48 + 4 * pointer, 5 * pointer, 88, 88 + 8 * pointer, 5 * pointer,
                                   40, 64, 20, 24, 28));
  EXPECT_THAT((std::array{sizeof(souiller_scene), sizeof(souiller_tiles_advice),
                          sizeof(souiller_progress), sizeof(souiller_event_cells),
                          sizeof(souiller_rollback_options), sizeof(souiller_rollback_info)}),
              testing::ElementsAre(16 + 4 * pointer, 24, 64, 48, 24, 32));
}

TEST_F(CConventions, TheShorterStructsOfRelease1Work) {
  rules.size = 48 + 2 * sizeof(void*);
  rules.level = "not a level";
  SnakeGame game;
  ok(souiller_snake_classic_rules(8, 8, &rules));
  ok(souiller_snake_start(&rules, 1, nullptr, game.out()));
  EXPECT_STREQ(rules.level, "not a level");

  souiller_tiles_info info{16, 0, 0, 0, 77, 77};
  ok(souiller_tiles_get_info(tiles, &info));
  EXPECT_EQ(std::pair(info.tiles_left, info.number), std::pair(144, 77));
}

TEST_F(CConventions, EveryNullPointerOfTheToolsIsAnError) {
  std::array<char, 9> text{};
  std::array<std::uint8_t, 9> bytes{};
  std::array<souiller_segment, 9> segments{};
  std::size_t count = 0;
  std::int32_t number = 0;
  const char* name = nullptr;
  const souiller_cell cell{1, 1};
  const std::int32_t one = 1;
  const souiller_scene scene{sizeof scene, 1, 0, 0, &one, &cell, nullptr, nullptr};
  const souiller_rollback_options options{sizeof options, 2, 0, 0, 0, 0};
  auto advice = sized<souiller_tiles_advice>();
  auto progress = sized<souiller_progress>();
  auto cells = sized<souiller_event_cells>();
  auto info = sized<souiller_rollback_info>();
  Game made;
  const std::string_view level = "start\n####\n#@ #\n#  #\n####\nend\n";

  expect_nulls_refused(souiller_built_in_name, 0, 0, &name);
  expect_nulls_refused(souiller_level_name, level.data(), level.size(), "a", text.data(), 9,
                       &count);
  expect_nulls_refused(souiller_from_text, "x", 1, nullptr, made.out());
  expect_nulls_refused(souiller_resume, snake, 1, made.out());
  expect_nulls_refused(souiller_snake_arrange, &rules, &scene, 1, nullptr, made.out());
  expect_nulls_refused(souiller_arena_arrange, &arena_rules, &scene, 1, nullptr, made.out());
  expect_nulls_refused(souiller_tiles_arrange, layout, &one, 1, &one, 1, made.out());
  expect_nulls_refused(souiller_snake_get_rules, snake, &rules);
  expect_nulls_refused(souiller_arena_get_rules, arena, &arena_rules);
  expect_nulls_refused(souiller_arena_arcade_rules, 9, 9, 1, &arena_rules);
  expect_nulls_refused(souiller_tiles_advise, tiles, 1, &advice);
  expect_nulls_refused(souiller_set_pilot, snake, 0, nullptr, 0);
  expect_nulls_refused(souiller_ask_pilot, snake, 0, &number);
  expect_nulls_refused(souiller_place_body, snake, 0, &cell, 1);
  for (const auto edit :
       {souiller_place_walls, souiller_arena_place_hazards, souiller_arena_add_snake}) {
    expect_nulls_refused(edit, arena, &cell, 1);
  }

  expect_nulls_refused(souiller_start_history, snake);
  for (const auto call :
       {souiller_undo, souiller_redo, souiller_start_session, souiller_start_countdown}) {
    expect_nulls_refused(call, snake, 1);
  }
  ok(souiller_start_session(snake, 1));
  expect_nulls_refused(souiller_state_after, snake, 0, made.out());
  expect_nulls_refused(souiller_replay_text, snake, text.data(), text.size(), &count);
  expect_nulls_refused(souiller_elapse, snake, 1, nullptr);
  expect_nulls_refused(souiller_get_progress, snake, &progress);
  expect_nulls_refused(souiller_segments, snake, 0, segments.data(), 9, &count);
  expect_nulls_refused(souiller_get_event_cells, snake, -1, 0, &cells);
  expect_nulls_refused(souiller_vacated, snake, -1, 0, segments.data(), 9, &count);
  expect_nulls_refused(souiller_remains, snake, -1, 0, segments.data(), 9, &count);

  expect_nulls_refused(souiller_start_rollback, arena, &options);
  ok(souiller_start_rollback(arena, &options));
  expect_nulls_refused(souiller_tick, arena, 0, &number);
  expect_nulls_refused(souiller_packet_for, arena, 1, bytes.data(), 9, &count);
  expect_nulls_refused(souiller_receive, arena, bytes.data(), 9);
  expect_nulls_refused(souiller_get_rollback_info, arena, &info);
}

TEST_F(CConventions, ACallThatDoesNotFitTheGameSaysWhatItNeeds) {
  auto info = sized<souiller_snake_info>();
  refused(souiller_snake_get_info(tiles, &info), "needs the snake, but the game is the tiles");
  refused(souiller_tiles_advance(arena, 0, 1), "the game is an arena without a history");
  refused(souiller_undo(snake, 1), "which souiller_start_history begins");
  refused(souiller_steer(snake, 0, 0), "which souiller_start_session begins");
  refused(souiller_leave(arena), "which souiller_start_rollback makes");
  refused(souiller_arena_remove_snake(snake, 0), "needs an arena");
  refused(souiller_grow(snake, 1, 1), "there is no snake 1");
  refused(souiller_start_session(snake, 0), "the period is 0");
  refused(souiller_start_session(snake, INT64_MAX), "to a year");
  ok(souiller_start_session(snake, 1));
  refused(souiller_snake_advance(snake, 0), "the game is a session of the snake");
  refused(souiller_undo(snake, -1), "turns is -1");
}

TEST_F(CConventions, APlacementsMistakesAreErrors) {
  refused(start_with([](void*, const souiller_snake_state*, souiller_generator*,
                        souiller_cell* cell) -> souiller_result {
            *cell = {-1, 0};
            return SOUILLER_OK;
          }),
          "(-1, 0)");
  refused(
      start_with([](void*, const souiller_snake_state* position, souiller_generator*,
                    souiller_cell* cell) { return souiller_snake_nth_free(position, 64, cell); }),
      "the placement returned 1", SOUILLER_UNEXPECTED);
  refused(start_with([](void*, const souiller_snake_state*, souiller_generator*,
                        souiller_cell*) -> souiller_result { throw std::logic_error("mine"); }),
          "mine", SOUILLER_UNEXPECTED);
}

TEST_F(CConventions, ALentPositionIsNeitherCopiedNorDestroyed) {
  static bool was_asked = false;
  ok(start_with(
      [](void*, const souiller_snake_state* position, souiller_generator*, souiller_cell* cell) {
        was_asked = true;
        SnakeGame copy;
        refused(souiller_snake_copy(position, copy.out()), "only answers queries");
        // Many languages lose the `const`, and wrap every handle in an owner.
        souiller_snake_destroy(const_cast<souiller_snake_state*>(position));
        return souiller_snake_nth_free(position, 0, cell);
      }));
  EXPECT_TRUE(was_asked);
}

TEST_F(CConventions, APlacementThatLeavesTheCellPlacesNoFood) {
  const auto not_yet = [](void*, const souiller_snake_state*, souiller_generator*,
                          souiller_cell*) -> souiller_result { return SOUILLER_OK; };
  const souiller_snake_plug_ins own{sizeof own, nullptr, nullptr, not_yet, nullptr};
  SnakeGame game;
  auto info = sized<souiller_snake_info>();
  ok(souiller_snake_start(&rules, 1, &own, game.out()));
  ok(souiller_snake_get_info(game, &info));
  EXPECT_EQ(std::pair(info.food.x, info.food.y), std::pair(-1, -1));
}

}  // namespace
}  // namespace c_api_test
