// The C API plays the same games as C++.
#include "c_api/handles.hpp"
#include "souiller/souiller.hpp"

namespace c_api_test {
namespace {

namespace arena = souiller::arena;
namespace snake = souiller::snake;
namespace tiles = souiller::tiles;
using souiller::Cell;

Cell cell_of(souiller_cell cell) { return {cell.x, cell.y}; }

std::vector<Cell> cells_of(const std::vector<souiller_cell>& cells) {
  std::vector<Cell> converted(cells.size());
  std::transform(cells.begin(), cells.end(), converted.begin(), cell_of);
  return converted;
}

void expect_alike(const SnakeGame& game, const snake::Position& twin) {
  auto info = sized<souiller_snake_info>();
  ok(souiller_snake_get_info(game, &info));
  EXPECT_EQ(std::tuple(info.status, info.tick, info.score, info.width, info.height, info.heading),
            std::tuple(static_cast<int>(twin.status()), twin.tick(), twin.score(),
                       twin.rules().width, twin.rules().height, static_cast<int>(twin.heading())));
  EXPECT_EQ(std::tuple(info.length, info.meals, info.time_left, info.free_count, info.ate == 1,
                       info.dropped == 1),
            std::tuple(twin.length(), twin.meals(), twin.time_left(), twin.free_count(),
                       twin.events().ate, twin.events().dropped));
  EXPECT_EQ(std::pair(info.wrap == 1, info.time_limit),
            std::pair(twin.rules().wrap, twin.rules().time_limit));
  EXPECT_EQ(cell_of(info.head), twin.head());
  EXPECT_EQ(cell_of(info.food), twin.food().value_or(Cell{-1, -1}));
  for (const snake::Input way : snake::directions) {
    EXPECT_EQ((info.safe_inputs >> static_cast<int>(way) & 1) == 1, twin.is_safe(way));
  }
  EXPECT_EQ(cells_of(items_of<souiller_cell>(souiller_snake_body, game)),
            std::vector(twin.body().begin(), twin.body().end()));
}

TEST(CSnake, PlaysAndShowsWhatCppDoes) {
  auto rules = sized<souiller_snake_rules>();
  ok(souiller_snake_souiller_rules(3, 1, &rules));
  rules.maze = "rooms";
  const souiller_snake_plug_ins plug_ins{sizeof plug_ins, "xoshiro256**", "fair", nullptr, nullptr};
  SnakeGame game;
  ok(souiller_snake_start(&rules, 5, &plug_ins, game.out()));
  snake::State twin = snake::start(snake::on_level(snake::souiller_rules(3), snake::maze("rooms")),
                                   souiller::Xoshiro256StarStar{5}, snake::Fair{});
  for (const auto pilot = snake::pilot_named("greedy", twin.rules()); !twin.over();) {
    const snake::Input input = pilot(twin);
    advance(twin, input);
    ok(souiller_snake_advance(game, static_cast<int>(input)));
    expect_alike(game, twin);
  }
  EXPECT_GT(twin.meals(), 1);
  EXPECT_EQ(checksum_of(souiller_snake_checksum, game), twin.checksum());
  EXPECT_EQ(text_of(souiller_snake_to_text, game), to_text(twin));
  EXPECT_EQ(text_of(souiller_snake_to_string, game), to_string(twin));
  EXPECT_EQ(text_of(souiller_snake_to_svg, game), to_svg(twin));

  std::int32_t content = 0;
  ok(souiller_snake_at(game, twin.head().x, twin.head().y, &content));
  EXPECT_EQ(content, SOUILLER_CONTENT_HEAD);

  souiller_picture_size size{};
  ok(souiller_snake_paint(game, 2, nullptr, 0, &size));
  EXPECT_EQ(std::pair(size.width, size.height), std::pair(78, 38));
  std::vector<std::uint8_t> rgb(std::size_t{78} * 38 * 3);
  std::vector<std::uint8_t> expected = rgb;
  ok(souiller_snake_paint(game, 2, rgb.data(), rgb.size(), &size));
  paint(twin, 2, expected);
  EXPECT_EQ(rgb, expected);
}

TEST(CSnake, PlacesFoodFairlyByDefaultWhereWallsSealCellsOff) {
  auto rules = sized<souiller_snake_rules>();
  ok(souiller_snake_classic_rules(7, 2, &rules));
  const std::array<souiller_cell, 2> walls{{{1, 0}, {1, 1}}};
  rules.walls = walls.data();
  for (const auto& [count, line] : {std::pair{1, "placement uniform"}, {2, "placement fair"}}) {
    rules.wall_count = count;
    SnakeGame game;
    ok(souiller_snake_start(&rules, 1, nullptr, game.out()));
    EXPECT_THAT(text_of(souiller_snake_to_text, game), testing::HasSubstr(line));
  }
}

TEST(CSnake, ReachesThePinnedChecksumWhileItsCopyStays) {
  const souiller_cell wall{4, 2};
  const souiller_snake_rules rules{
      sizeof rules, 8,       5,       0, SOUILLER_SNAKE_START_CORNER, {}, 3, 1, 1, 12, 1,
      &wall,        nullptr, nullptr, 0};
  SnakeGame game;
  SnakeGame copy;
  ok(souiller_snake_start(&rules, 42, nullptr, game.out()));
  ok(souiller_snake_copy(game, copy.out()));
  const std::uint64_t at_first = checksum_of(souiller_snake_checksum, game);
  for (const char arrow :
       std::string_view{"^^<<^<<v<v>>>>^<^^<<vv<<vv<^^^>>v>vv<<^^>>v>>>>^<<^^>v>^."}) {
    ok(souiller_snake_advance(game, static_cast<int>(std::string_view{"^>v<."}.find(arrow))));
  }
  EXPECT_EQ(checksum_of(souiller_snake_checksum, game), 0x1c0190bf63349432U);
  EXPECT_EQ(checksum_of(souiller_snake_checksum, copy), at_first);
}

/// `uniform`, written in C. Its context counts the calls.
souiller_result any_free_cell(void* calls, const souiller_snake_state* position,
                              souiller_generator* rng, souiller_cell* cell) {
  ++*static_cast<int*>(calls);
  auto info = sized<souiller_snake_info>();
  std::int32_t n = 0;
  ok(souiller_snake_get_info(position, &info));
  ok(souiller_uniform_below(rng, info.free_count, &n));
  return souiller_snake_nth_free(position, n, cell);
}

TEST(CSnake, APlacementGetsItsContextAndTheGamesGeneratorAndIsNeededToLoad) {
  auto rules = sized<souiller_snake_rules>();
  ok(souiller_snake_classic_rules(6, 6, &rules));
  int calls = 0;
  const souiller_snake_plug_ins own{sizeof own, nullptr, nullptr, any_free_cell, &calls};
  SnakeGame game;
  ok(souiller_snake_start(&rules, 9, &own, game.out()));
  snake::State twin = snake::start(snake::classic_rules(6, 6), 9);
  for (const auto pilot = snake::pilot_named("cycle", twin.rules()); twin.meals() < 10;) {
    const snake::Input input = pilot(twin);
    advance(twin, input);
    ok(souiller_snake_advance(game, static_cast<int>(input)));
  }
  expect_alike(game, twin);
  EXPECT_EQ(calls, 11);

  const std::string text = text_of(souiller_snake_to_text, game);
  SnakeGame loaded;
  refused(souiller_snake_state_from_text(text.data(), text.size(), nullptr, loaded.out()),
          "placement");
  ok(souiller_snake_state_from_text(text.c_str(), text.size() + 1, &own, loaded.out()));
  EXPECT_EQ(checksum_of(souiller_snake_checksum, loaded),
            checksum_of(souiller_snake_checksum, game));

  const std::string built_in = to_text(twin);
  SnakeGame other;
  ok(souiller_snake_state_from_text(built_in.data(), built_in.size(), &own, other.out()));
  EXPECT_EQ(checksum_of(souiller_snake_checksum, other), twin.checksum());

  for (const std::string& damaged : {text + "stray\n", built_in + "stray\n"}) {
    SnakeGame none;
    refused(souiller_snake_state_from_text(damaged.data(), damaged.size(), &own, none.out()),
            "stray");
  }
}

void expect_alike(const ArenaGame& game, const arena::Position& twin, int number) {
  auto shown = sized<souiller_arena_snake>();
  ok(souiller_arena_get_snake(game, number, &shown));
  const arena::Snake expected = twin.snake(number);
  EXPECT_EQ(std::tuple(shown.status, shown.points, cell_of(shown.head), shown.heading, shown.health,
                       shown.length, shown.safe_inputs, shown.food_kind, shown.eliminated_by),
            std::tuple(static_cast<int>(expected.status), expected.points, expected.head,
                       static_cast<int>(expected.heading), expected.health, expected.length,
                       static_cast<int>(twin.safe_inputs(number)), expected.events.ate.value_or(-1),
                       expected.eliminated_by.value_or(-1)));
  EXPECT_EQ(cells_of(items_of<souiller_cell>(souiller_arena_body, game, number)),
            twin.body(number));

  EXPECT_EQ(std::tuple(shown.ate == 1, shown.hurt == 1, shown.teleported == 1, shown.dropped == 1),
            std::tuple(expected.events.ate.has_value(), expected.events.hurt,
                       expected.events.teleported, expected.events.dropped));

  auto square = sized<souiller_arena_square>();
  ok(souiller_arena_get_square(game, shown.head.x, shown.head.y, &square));
  EXPECT_EQ(std::tuple(square.content, square.snake, square.hazards),
            expected.alive()
                ? std::tuple(int{SOUILLER_CONTENT_HEAD}, number, twin.hazards_at(expected.head))
                : std::tuple(int{SOUILLER_CONTENT_WALL}, -1, 0));
}

TEST(CArena, PlaysAndShowsWhatCppDoes) {
  arena::Rules expected = arena::battlesnake_rules("royale", 2, "royale");
  expected.walls = {{5, 5}};
  expected.portals = {{{0, 0}, {10, 10}}};
  expected.starts = {{2, 3}, {8, 7}};
  expected.food_kinds = {{1, 2, 3}, {-1, 5, 1}};
  auto rules = sized<souiller_arena_rules>();
  ok(souiller_arena_battlesnake_rules("royale", 2, "royale", &rules));
  const souiller_cell wall{5, 5};
  const souiller_arena_portal portal{{0, 0}, {10, 10}};
  const std::array<souiller_cell, 2> starts{{{2, 3}, {8, 7}}};
  const std::array<souiller_arena_food_kind, 2> kinds{{{1, 2, 3}, {-1, 5, 1}}};
  std::tie(rules.walls, rules.wall_count, rules.portals, rules.portal_count) =
      std::tuple(&wall, 1, &portal, 1);
  std::tie(rules.starts, rules.food_kinds, rules.food_kind_count) =
      std::tuple(starts.data(), kinds.data(), 2);

  ArenaGame game;
  ok(souiller_arena_start(&rules, 3, nullptr, game.out()));
  arena::State twin = arena::start(expected, 3);
  for (const arena::Pilot pilot = arena::pilot_named("greedy"); !twin.over();) {
    const std::array inputs{static_cast<std::int32_t>(pilot(twin, 0)),
                            static_cast<std::int32_t>(pilot(twin, 1))};
    ok(souiller_arena_advance(game, inputs.data(), inputs.size()));
    advance(twin, {pilot(twin, 0), pilot(twin, 1)});
    for (const int number : {0, 1}) expect_alike(game, twin, number);
  }
  auto info = sized<souiller_arena_info>();
  ok(souiller_arena_get_info(game, &info));
  EXPECT_EQ(std::tuple(info.over, info.turn, info.snake_count, info.alive_count, info.winner,
                       info.free_count),
            std::tuple(1, twin.turn(), 2, twin.alive_count(), twin.winner().value_or(-1),
                       twin.free_count()));
  EXPECT_EQ(text_of(souiller_arena_to_string, game), to_string(twin));
  EXPECT_EQ(text_of(souiller_arena_to_svg, game), to_svg(twin));

  const std::string text = text_of(souiller_arena_to_text, game);
  ArenaGame loaded;
  ok(souiller_arena_state_from_text(text.data(), text.size(), nullptr, loaded.out()));
  EXPECT_EQ(checksum_of(souiller_arena_checksum, loaded), twin.checksum());
}

TEST(CArena, PlaysSnailModeUnlessTheCallersStructEndsBeforeIt) {
  auto rules = sized<souiller_arena_rules>();
  const auto checksum_of_start = [&] {
    ArenaGame game;
    ok(souiller_arena_start(&rules, 3, nullptr, game.out()));
    return checksum_of(souiller_arena_checksum, game);
  };
  ok(souiller_arena_battlesnake_rules("standard", 4, "snail_mode", &rules));
  EXPECT_EQ(checksum_of_start(), arena::start({.snail_mode = true}, 3).checksum());

  ArenaGame game;
  rules.reserved = 1;
  EXPECT_EQ(souiller_arena_start(&rules, 3, nullptr, game.out()), SOUILLER_NEWER_VERSION);

  rules.size = offsetof(souiller_arena_rules, snail_mode);
  EXPECT_EQ(checksum_of_start(), arena::start({}, 3).checksum());
  ok(souiller_arena_battlesnake_rules("standard", 4, "standard", &rules));
  EXPECT_EQ(souiller_arena_battlesnake_rules("standard", 4, "snail_mode", &rules),
            SOUILLER_BAD_ARGUMENT);
}

TEST(CArena, APlacementChoosesWhereFoodSpawns) {
  auto rules = sized<souiller_arena_rules>();
  ok(souiller_arena_battlesnake_rules("standard", 2, "standard", &rules));
  const auto first_free = [](void*, const souiller_arena_state* position, souiller_generator*,
                             souiller_cell* cell) {
    return souiller_arena_nth_free(position, 0, cell);
  };
  const souiller_arena_plug_ins own{sizeof own, nullptr, nullptr, first_free, nullptr};
  ArenaGame game;
  ok(souiller_arena_start(&rules, 1, &own, game.out()));
  EXPECT_THAT(text_of(souiller_arena_to_string, game), testing::StartsWith("*"));
}

TEST(CTiles, TheSolversMovesWinTheBoardThatCppDeals) {
  TileLayout layout;
  TileGame game;
  ok(souiller_tiles_layout_named("turtle", layout.out()));
  ok(souiller_tiles_deal(layout, 34728, 1, game.out()));
  const tiles::State twin = tiles::deal(tiles::layout("turtle"), 34728);
  EXPECT_EQ(checksum_of(souiller_tiles_checksum, game), twin.checksum());
  EXPECT_EQ(text_of(souiller_tiles_to_string, game), to_string(twin));
  EXPECT_EQ(text_of(souiller_tiles_to_svg, game), to_svg(twin));
  std::vector<tiles::Move> moves;
  for (const auto [first, second] : items_of<souiller_tiles_move>(souiller_tiles_moves, game)) {
    moves.push_back({first, second});
  }
  EXPECT_EQ(moves, twin.moves());

  auto tile = sized<souiller_tiles_tile>();
  ok(souiller_tiles_get_tile(game, 143, &tile));
  EXPECT_EQ(std::tuple(tile.x, tile.y, tile.level, tile.face, tile.is_gone, tile.is_free),
            std::tuple(13, 7, 4, twin.face(143), 0, 1));

  souiller_picture_size size{};
  ok(souiller_tiles_paint(game, nullptr, 0, &size));
  std::vector<std::uint8_t> rgb(static_cast<std::size_t>(size.width * size.height) * 3);
  std::vector<std::uint8_t> expected = rgb;
  ok(souiller_tiles_paint(game, rgb.data(), rgb.size(), &size));
  paint(twin, expected);
  EXPECT_EQ(rgb, expected);

  std::int32_t solvable = 0;
  for (const auto [first, second] : items_of<souiller_tiles_move>(
           souiller_tiles_solve, game, SOUILLER_TILES_DEFAULT_BUDGET, &solvable)) {
    ok(souiller_tiles_advance(game, first, second));
  }
  EXPECT_EQ(solvable, SOUILLER_TILES_SOLVABLE_YES);
  auto info = sized<souiller_tiles_info>();
  ok(souiller_tiles_get_info(game, &info));
  EXPECT_EQ(std::tuple(info.status, info.tile_count, info.tiles_left),
            std::tuple(SOUILLER_TILES_WON, 144, 0));
}

TEST(CTiles, ALayoutFileIsDealtReshuffledSavedAndRead) {
  const std::string file = to_text(tiles::layout("hat"));
  TileLayout layout;
  TileGame game;
  TileGame loaded;
  ok(souiller_tiles_layout_from_text(file.data(), file.size(), nullptr, layout.out()));
  ok(souiller_tiles_deal(layout, 7, 0, game.out()));
  ok(souiller_tiles_reshuffle(game, 8));
  const std::string text = text_of(souiller_tiles_to_text, game);
  ok(souiller_tiles_state_from_text(text.data(), text.size(), loaded.out()));
  EXPECT_EQ(checksum_of(souiller_tiles_checksum, loaded),
            reshuffle(tiles::deal(tiles::layout("hat"), 7, false), souiller::Pcg32{8}).checksum());
}

TEST(CTiles, ALayoutFileWithoutANameIsNamedAfterItsSource) {
  const std::string_view file = "kmahjongg-layout-v1.1\nw4\nh2\nd1\n1212\n4343\n";
  TileLayout layout;
  TileGame game;
  refused(souiller_tiles_layout_from_text(file.data(), 25, "mine/duo.layout", layout.out()),
          "mine/duo.layout");
  ok(souiller_tiles_layout_from_text(file.data(), file.size(), "mine/duo.layout", layout.out()));
  ok(souiller_tiles_deal(layout, 1, 1, game.out()));
  EXPECT_EQ(tiles::state_from_text(text_of(souiller_tiles_to_text, game)).layout().name(), "duo");
}

template <class Enum>
void expect_names(std::initializer_list<std::pair<int, std::string_view>> names) {
  for (const auto& [value, name] : names) EXPECT_EQ(to_string(static_cast<Enum>(value)), name);
}

TEST(CConstants, AreThoseOfCpp) {
  expect_names<snake::Input>({{SOUILLER_INPUT_UP, "up"},
                              {SOUILLER_INPUT_RIGHT, "right"},
                              {SOUILLER_INPUT_DOWN, "down"},
                              {SOUILLER_INPUT_LEFT, "left"},
                              {SOUILLER_INPUT_NONE, "none"}});
  expect_names<arena::Content>({{SOUILLER_CONTENT_EMPTY, "empty"},
                                {SOUILLER_CONTENT_BODY, "body"},
                                {SOUILLER_CONTENT_FOOD, "food"},
                                {SOUILLER_CONTENT_DROPPING, "dropping"},
                                {SOUILLER_CONTENT_PORTAL, "portal"}});
  expect_names<snake::Start>(
      {{SOUILLER_SNAKE_START_CENTRE, "centre"}, {SOUILLER_SNAKE_START_RANDOM, "random"}});
  expect_names<snake::Status>({{SOUILLER_SNAKE_WON, "won"},
                               {SOUILLER_SNAKE_HIT_WALL, "hit_wall"},
                               {SOUILLER_SNAKE_HIT_SELF, "hit_self"},
                               {SOUILLER_SNAKE_HIT_DROPPING, "hit_dropping"},
                               {SOUILLER_SNAKE_STARVED, "starved"}});
  expect_names<arena::Status>({{SOUILLER_ARENA_OUT_OF_HEALTH, "out_of_health"},
                               {SOUILLER_ARENA_HAZARD, "hazard"},
                               {SOUILLER_ARENA_HIT_WALL, "hit_wall"},
                               {SOUILLER_ARENA_HIT_SELF, "hit_self"},
                               {SOUILLER_ARENA_HIT_SNAKE, "hit_snake"},
                               {SOUILLER_ARENA_HEAD_ON, "head_on"},
                               {SOUILLER_ARENA_HIT_DROPPING, "hit_dropping"},
                               {SOUILLER_ARENA_REMOVED, "removed"}});
  expect_names<tiles::Status>(
      {{SOUILLER_TILES_PLAYING, "playing"}, {SOUILLER_TILES_STUCK, "stuck"}});
  EXPECT_STREQ(souiller_version(), SOUILLER_VERSION_STRING);
}

}  // namespace
}  // namespace c_api_test
