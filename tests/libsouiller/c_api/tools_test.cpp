// The C API's tools do what those of C++ do.
#include "c_api/handles.hpp"
#include "souiller/souiller.hpp"

namespace c_api_test {
namespace {

using souiller::Cell;
using souiller::snake::Input;
namespace arena = souiller::arena;
namespace engine = souiller::engine;
namespace snake = souiller::snake;
namespace tiles = souiller::tiles;

constexpr std::int64_t period = 100'000;

std::uint64_t hash_of(const souiller_game* game) { return checksum_of(souiller_checksum, game); }

void load(const std::string& text, Game& game) {
  ok(souiller_from_text(text.data(), text.size(), nullptr, game.out()));
}

souiller_progress progress_of(const souiller_game* game) {
  auto progress = sized<souiller_progress>();
  ok(souiller_get_progress(game, &progress));
  return progress;
}

int elapse(souiller_game* game, std::int64_t time) {
  std::int32_t turns = -1;
  ok(souiller_elapse(game, time, &turns));
  return turns;
}

TEST(CNames, AreThoseOfCpp) {
  const auto names_of = [](std::int32_t list) {
    std::vector<std::string_view> names;
    for (const char* name = nullptr;; names.emplace_back(name)) {
      ok(souiller_built_in_name(list, static_cast<std::int32_t>(names.size()), &name));
      if (name == nullptr) return names;
    }
  };
  EXPECT_EQ(names_of(SOUILLER_NAMES_MAZES).at(5), snake::mazes().back().name);
  EXPECT_EQ(names_of(SOUILLER_NAMES_LAYOUTS).at(8), tiles::layouts().back().name());
  EXPECT_EQ(names_of(SOUILLER_NAMES_SNAKE_PILOTS), snake::pilot_names());
  EXPECT_EQ(names_of(SOUILLER_NAMES_ARENA_PILOTS), arena::pilot_names());
  EXPECT_EQ(names_of(SOUILLER_NAMES_PLACEMENTS), snake::placement_names());
  EXPECT_EQ(names_of(SOUILLER_NAMES_RULESETS), arena::ruleset_names());
  const char* name = nullptr;
  refused(souiller_built_in_name(6, 0, &name), "the list is 6");
}

TEST(CLevels, ServeBothGamesAndAGamesRulesStartItAgain) {
  const std::string file = "name = Hall\nstart\n#######\n#  #  #\n# @   #\n#     #\n#######\nend\n";
  const snake::Level level = snake::level_from_text(file);
  EXPECT_STREQ(items_of<char>(souiller_level_name, file.data(), file.size(), "a.nsnake").data(),
               "Hall");

  auto alone = sized<souiller_snake_rules>();
  ok(souiller_snake_classic_rules(9, 9, &alone));
  std::tie(alone.level, alone.level_length) = std::tuple(file.data(), file.size());
  Game first;
  Game again;
  ok(souiller_snake_start(&alone, 1, nullptr, first.out()));
  ok(souiller_snake_get_rules(first, &alone));
  ok(souiller_snake_start(&alone, 1, nullptr, again.out()));
  EXPECT_EQ(hash_of(again), snake::start(on_level(snake::classic_rules(), level), 1).checksum());

  auto rules = sized<souiller_arena_rules>();
  ok(souiller_arena_arcade_rules(9, 9, 2, &rules));
  Game open;
  ok(souiller_arena_start(&rules, 1, nullptr, open.out()));
  EXPECT_EQ(hash_of(open), arena::start(arena::arcade_rules(9, 9, 2), 1).checksum());
  std::tie(rules.level, rules.level_length) = std::tuple(file.data(), file.size());
  Game duel;
  ok(souiller_arena_start(&rules, 1, nullptr, duel.out()));
  EXPECT_EQ(hash_of(duel),
            arena::start(arena::on_level(arena::arcade_rules(9, 9, 2), level), 1).checksum());
  rules.maze = "rooms";
  Game none;
  refused(souiller_arena_start(&rules, 1, nullptr, none.out()), "both maze and level");
}

TEST(CRules, YourOwnStartsAndHeadingsStayAndASceneGetsNoWalls) {
  auto rules = sized<souiller_arena_rules>();
  ok(souiller_arena_arcade_rules(7, 3, 1, &rules));
  const souiller_cell corner{0, 0};
  const std::uint8_t heading = SOUILLER_INPUT_LEFT;
  const std::array<souiller_cell, 3> walls{{{1, 0}, {1, 1}, {1, 2}}};
  std::tie(rules.walls, rules.wall_count) = std::tuple(walls.data(), 3);
  const std::int32_t length = 1;
  const souiller_scene scene{sizeof scene, 1, 0, 0, &length, &corner, nullptr, nullptr};
  Game arranged;
  ok(souiller_arena_arrange(&rules, &scene, 1, nullptr, arranged.out()));
  EXPECT_THAT(text_of(souiller_to_string, arranged), testing::StartsWith("A#.....\n"));

  std::tie(rules.starts, rules.headings) = std::tuple(&corner, &heading);
  Game game;
  ok(souiller_arena_start(&rules, 1, nullptr, game.out()));
  auto shown = sized<souiller_arena_snake>();
  ok(souiller_arena_get_snake(game, 0, &shown));
  EXPECT_EQ(std::pair(shown.head.x, shown.heading), std::pair(0, int{heading}));
}

TEST(CRules, OfAnArenaHaveAllItsLists) {
  const arena::State twin = arena::start(arena::on_level({.snakes = 2,
                                                          .portals = {{{0, 0}, {5, 5}}},
                                                          .food_kinds = {{1, 2, 3}, {4, 5, 6}},
                                                          .fill_to_win = true},
                                                         snake::maze("rooms")),
                                         1);
  Game game;
  Game again;
  load(to_text(twin), game);
  auto rules = sized<souiller_arena_rules>();
  ok(souiller_arena_get_rules(game, &rules));
  ok(souiller_arena_start(&rules, 1, nullptr, again.out()));
  EXPECT_EQ(hash_of(again), twin.checksum());
}

constexpr std::array<souiller_cell, 5> some_cells{{{1, 1}, {1, 2}, {4, 4}, {5, 5}, {6, 6}}};

TEST(CEdits, OfAnArrangedSnake) {
  auto rules = sized<souiller_snake_rules>();
  ok(souiller_snake_souiller_rules(1, 1, &rules));
  const std::int32_t length = 2;
  const souiller_scene scene{sizeof scene,  1, 1, 1, &length, some_cells.data(), &some_cells[3],
                             &some_cells[4]};
  Game game;
  ok(souiller_snake_arrange(&rules, &scene, 3, nullptr, game.out()));
  snake::State twin = snake::resume(
      snake::arrange(snake::souiller_rules(), {{1, 1}, {1, 2}}, {{6, 6}}, Cell{5, 5}), 3);
  EXPECT_EQ(hash_of(game), twin.checksum());

  ok(souiller_place_body(game, 0, &some_cells[2], 1));
  ok(souiller_place_walls(game, some_cells.data(), 2));
  ok(souiller_grow(game, 0, 4));
  ok(souiller_snake_set_time_left(game, 7));
  ok(souiller_place_food(game, 0, 3, 0));
  ok(souiller_remove_food(game, 0, 4));
  refused(souiller_place_food(game, 1, 1, 0), "on a wall");
  twin = place_walls(place_body(twin, {{4, 4}}), {{1, 1}, {1, 2}});
  twin = place_food(set_time_left(grow(twin, 4), 7), Cell{0, 3});
  EXPECT_EQ(hash_of(game), twin.checksum());

  ok(souiller_remove_food(game, 0, 3));
  Game blind;
  ok(souiller_resume(game, 9, blind.out()));
  EXPECT_EQ(hash_of(blind), resume(place_food(twin, std::nullopt), 9).checksum());
}

TEST(CEdits, OfAnArrangedArenaBeginANewHistory) {
  auto rules = sized<souiller_arena_rules>();
  ok(souiller_arena_battlesnake_rules("standard", 4, "standard", &rules));
  const std::array<std::int32_t, 2> lengths{2, 1};
  const souiller_scene scene{
      sizeof scene, 2, 1, 1, lengths.data(), some_cells.data(), &some_cells[3], &some_cells[4]};
  Game game;
  ok(souiller_arena_arrange(&rules, &scene, 3, nullptr, game.out()));
  arena::State twin = arena::resume(
      arena::arrange({}, {{{{{1, 1}, {1, 2}}}, {{{4, 4}}}}, {{{5, 5}}}, {}, {{6, 6}}}), 3);
  ok(souiller_start_history(game));
  ok(souiller_arena_advance(game, std::array<std::int32_t, 2>{}.data(), 2));
  advance(twin, {Input::up, Input::up});
  refused(souiller_grow(game, 2, 1), "no snake 2");
  EXPECT_EQ(progress_of(game).turns_played, 1);

  ok(souiller_arena_remove_snake(game, 0));
  ok(souiller_arena_add_snake(game, some_cells.data(), 2));
  ok(souiller_place_body(game, 1, &some_cells[2], 1));
  ok(souiller_grow(game, 2, 3));
  ok(souiller_arena_set_health(game, 1, 5));
  ok(souiller_arena_place_hazards(game, some_cells.data(), 3));
  ok(souiller_remove_food(game, 5, 5));
  ok(souiller_place_food(game, 0, 9, 0));
  ok(souiller_place_walls(game, &some_cells[3], 1));
  twin = place_body(add_snake(remove_snake(twin, 0), {{1, 1}, {1, 2}}), 1, {{4, 4}});
  twin = place_hazards(set_health(grow(twin, 2, 3), 1, 5), {{1, 1}, {1, 2}, {4, 4}});
  twin = place_walls(place_food(remove_food(twin, {5, 5}), {0, 9}), {{5, 5}});
  EXPECT_EQ(text_of(souiller_replay_text, game), to_text(arena::Replay{twin}));
}

TEST(CHistory, APilotsGameIsUndoneRedoneSavedAndRead) {
  snake::Replay twin{snake::start(snake::souiller_rules(), 1)};
  const snake::Pilot pilot = snake::pilot_named("survivor", twin.state().rules());
  Game game;
  load(to_text(twin.state()), game);
  ok(souiller_set_pilot(game, 0, "survivor", 0));
  ok(souiller_start_history(game));
  for (std::int32_t input = 0; twin.turns_played() < 50; twin.play(pilot(twin.state()))) {
    ok(souiller_ask_pilot(game, 0, &input));
    ok(souiller_snake_advance(game, input));
  }
  ok(souiller_start_history(game));
  ok(souiller_undo(game, INT64_MAX));
  ok(souiller_redo(game, 30));
  twin.go_to(30);
  EXPECT_EQ(text_of(souiller_replay_text, game), to_text(twin));

  Game loaded;
  Game later;
  load(to_text(twin), loaded);
  const souiller_progress progress = progress_of(loaded);
  EXPECT_EQ(std::tuple(progress.kind, progress.turns_played, progress.turns_undone),
            std::tuple(SOUILLER_GAME_SNAKE, 30, 20));
  refused(souiller_state_after(loaded, 51, later.out()), "turns is 51");
  ok(souiller_state_after(loaded, 40, later.out()));
  EXPECT_EQ(hash_of(later), twin.state_after(40).checksum());
}

TEST(CSession, OfTheArenaHasKeysAPilotACountdownAndAReplay) {
  using namespace std::chrono_literals;
  arena::Session twin{
      arena::start(arena::arcade_rules(9, 9, 2), 1), 100ms, {{}, arena::pilot_named("greedy", 4)}};
  Game game;
  load(to_text(twin.state()), game);
  refused(souiller_set_pilot(game, 1, "survivor", 4), "territory");
  ok(souiller_set_pilot(game, 1, "greedy", 4));
  ok(souiller_start_session(game, period));
  ok(souiller_start_countdown(game, 2 * period));
  ok(souiller_steer(game, 0, SOUILLER_INPUT_DOWN));
  EXPECT_EQ(elapse(game, period), 0);
  EXPECT_EQ(progress_of(game).countdown_left, period);
  twin.steer(0, Input::down);
  for (elapse(game, period); !twin.over();) EXPECT_EQ(elapse(game, period), twin.elapse(100ms));
  EXPECT_EQ(text_of(souiller_replay_text, game), to_text(twin.history()));

  ok(souiller_show_replay(game, 1));
  ok(souiller_redo(game, 2));
  souiller_progress now = progress_of(game);
  EXPECT_EQ(std::tuple(now.kind, now.over, now.paused, now.shows_replay, now.turns_played),
            std::tuple(SOUILLER_GAME_ARENA, 0, 1, 1, 2));
  ok(souiller_show_replay(game, 0));
  ok(souiller_undo(game, 1));
  ok(souiller_set_paused(game, 0));
  ok(souiller_start_session(game, 50));
  EXPECT_EQ(elapse(game, 120), 2);
  now = progress_of(game);
  EXPECT_EQ(std::tuple(now.turns_played, now.turns_undone, now.period, now.elapsed),
            std::tuple(3, 0, 50, 20));
}

TEST(CSession, APilotTakesOverFromTheKeysInMidGameAndHandsBack) {
  const arena::State first = arena::start(arena::arcade_rules(15, 15, 2), 1);
  Game game;
  load(to_text(first), game);
  ok(souiller_start_session(game, period));
  ok(souiller_set_pilot(game, 1, "greedy", 4));
  const arena::Pilot pilot = arena::pilot_named("greedy", 4);
  std::int32_t input = -1;
  ok(souiller_ask_pilot(game, 1, &input));
  EXPECT_EQ(input, static_cast<int>(pilot(first, 1)));
  refused(souiller_ask_pilot(game, 0, &input), "snake 0 has no pilot");
  refused(souiller_ask_pilot(game, -1, &input), "snake -1 has no pilot");
  elapse(game, period);
  ok(souiller_set_pilot(game, 1, nullptr, 0));
  elapse(game, period);
  EXPECT_EQ(text_of(souiller_replay_text, game),
            to_text(arena::record(first, {{Input::none, pilot(first, 1)}, {}})));
}

TEST(CSession, ACopyKeepsThePilotOfAGameThatIsGone) {
  const snake::State first = snake::start(snake::classic_rules(8, 8), 1);
  Game copy;
  {
    Game game;
    load(to_text(first), game);
    ok(souiller_set_pilot(game, 0, "greedy", 0));
    ok(souiller_start_session(game, period));
    elapse(game, period);
    ok(souiller_copy(game, copy.out()));
  }
  for (int tick = 1; tick < 10; ++tick) elapse(copy, period);
  const snake::State twin = snake::play(first, "greedy", 10);
  EXPECT_EQ(hash_of(copy), twin.checksum());

  ok(souiller_set_pilot(copy, 0, nullptr, 0));
  ok(souiller_grow(copy, 0, 2));
  elapse(copy, period);
  EXPECT_EQ(text_of(souiller_replay_text, copy),
            to_text(engine::record(grow(twin, 2), {Input::none})));
}

TEST(CDrawing, GivesSegmentsAndTheCellsOfAnyTurn) {
  const arena::Rules rules{.width = 7, .height = 7, .solo = true, .portals = {{{2, 1}, {5, 4}}}};
  const arena::State first =
      arena::resume(arena::arrange(rules, {{{{{1, 1}, {1, 2}}}}, {{{6, 4}}}}), 1);
  Game game;
  load(to_text(engine::record(first, {Input::right})), game);
  const auto numbers = [](const std::vector<souiller_segment>& segments) {
    std::vector<std::array<int, 4>> all(segments.size());
    std::transform(segments.begin(), segments.end(), all.begin(), [](souiller_segment each) {
      return std::array{each.cell.x, each.cell.y, each.towards_head, each.towards_tail};
    });
    return all;
  };
  const std::vector<std::array<int, 4>> body{{6, 4, SOUILLER_INPUT_NONE, SOUILLER_INPUT_LEFT},
                                             {1, 1, SOUILLER_INPUT_RIGHT, SOUILLER_INPUT_NONE}};
  EXPECT_EQ(numbers(items_of<souiller_segment>(souiller_segments, game, 0)), body);
  EXPECT_EQ(items_of<souiller_segment>(souiller_vacated, game, -1, 0).at(0).cell.y, 2);

  const std::int32_t input = SOUILLER_INPUT_NONE;
  ok(souiller_arena_advance(game, &input, 1));
  EXPECT_EQ(numbers(items_of<souiller_segment>(souiller_remains, game, -1, 0)), body);
  auto cells = sized<souiller_event_cells>();
  const auto columns = [&](std::int64_t turn) {
    ok(souiller_get_event_cells(game, turn, 0, &cells));
    return std::tuple(cells.meal.x, cells.dropping.x, cells.portal_in.x, cells.portal_out.x,
                      cells.crash.x);
  };
  EXPECT_EQ(columns(0), std::tuple(6, -1, 2, 5, -1));
  EXPECT_EQ(columns(-1), std::tuple(-1, -1, -1, -1, 7));
  refused(souiller_get_event_cells(game, 2, 0, &cells), "the turn is 2");
}

TEST(CTileGame, KeepsItsTurnsNumberAndClockThroughALoadAndASave) {
  tiles::Game twin{tiles::layout("hat"), 7};
  twin.play(twin.state().moves().front());
  twin.reshuffle();
  twin.add_time(std::chrono::milliseconds{1500});
  const std::string text = to_text(twin);
  Game game;
  ok(souiller_tiles_state_from_text(text.data(), text.size(), game.out()));
  EXPECT_EQ(text_of(souiller_tiles_to_text, game), text);

  for (int frame = 0; frame < 3; ++frame) elapse(game, 16'667);
  ok(souiller_undo(game, 5));
  ok(souiller_redo(game, 1));
  auto advice = sized<souiller_tiles_advice>();
  ok(souiller_tiles_advise(game, SOUILLER_TILES_DEFAULT_BUDGET, &advice));
  twin.add_time(std::chrono::milliseconds{50});
  twin.undo();
  twin.mark_assisted();
  EXPECT_EQ(text_of(souiller_to_text, game), to_text(twin));
  EXPECT_EQ((tiles::Move{advice.move.first, advice.move.second}), advise(twin).move);
  auto info = sized<souiller_tiles_info>();
  ok(souiller_tiles_get_info(game, &info));
  EXPECT_EQ(std::tuple(info.number, info.assisted, progress_of(game).elapsed),
            std::tuple(7, 1, 1'550'000));
}

TEST(CTileGame, ALostOneThatWasArrangedCouldNeverBeWon) {
  const std::string_view file = "kmahjongg-layout-v1.1\nw8\nh2\nd1\n12121212\n43434343\n";
  TileLayout layout;
  ok(souiller_tiles_layout_from_text(file.data(), file.size(), nullptr, layout.out()));
  const std::array<std::int32_t, 4> faces{0, 1, 0, 1};
  Game game;
  ok(souiller_tiles_arrange(layout, faces.data(), 4, nullptr, 0, game.out()));
  auto advice = sized<souiller_tiles_advice>();
  ok(souiller_tiles_advise(game, 1000, &advice));
  EXPECT_EQ(
      std::tuple(advice.solvable, advice.move.first, advice.turns_back, advice.never_solvable),
      std::tuple(SOUILLER_TILES_SOLVABLE_NO, -1, -1, 1));
}

class CRollback : public testing::Test {
 protected:
  CRollback() {
    load(to_text(first), game);
    const souiller_rollback_options options{sizeof options, 2, 0, 0, 2, 9};
    ok(souiller_start_rollback(game, &options));
  }

  void exchange() {
    const std::vector<std::byte> packet = other.packet_for(0);
    ok(souiller_receive(game, reinterpret_cast<const std::uint8_t*>(packet.data()), packet.size()));
    const auto bytes = items_of<std::uint8_t>(souiller_packet_for, game, 1);
    EXPECT_TRUE(other.receive(std::as_bytes(std::span{bytes})));
  }

  bool tick(std::int32_t input) {
    std::int32_t played = 0;
    ok(souiller_tick(game, input, &played));
    return played == 1;
  }

  souiller_rollback_info info() {
    auto now = sized<souiller_rollback_info>();
    ok(souiller_get_rollback_info(game, &now));
    return now;
  }

  arena::State first = arena::start({.snakes = 2, .starts = {{1, 1}, {7, 7}}}, 1);
  engine::Rollback<arena::State> other{first, {.me = 1, .match = 9}};
  Game game;
};

TEST_F(CRollback, PlaysAgainstAPeerInCppAndOnlyAConfirmedEndCounts) {
  EXPECT_TRUE(tick(SOUILLER_INPUT_UP));
  auto cells = sized<souiller_event_cells>();
  ok(souiller_get_event_cells(game, -1, 0, &cells));
  EXPECT_EQ(cells.direction, SOUILLER_INPUT_UP);
  EXPECT_TRUE(tick(SOUILLER_INPUT_UP));
  EXPECT_FALSE(tick(SOUILLER_INPUT_UP));
  EXPECT_EQ(hash_of(game), engine::record(first, {Input::up, Input::up}).state().checksum());
  EXPECT_EQ(progress_of(game).over, 0);
  refused(souiller_undo(game, 1), "the game is a peer");
  refused(souiller_grow(game, 0, 1), "the game is a peer");

  for (int turn = 0; turn < 3; ++turn) {
    other.tick(Input::up);
    exchange();
  }
  EXPECT_EQ(text_of(souiller_replay_text, game), to_text(other.confirmed()));
  EXPECT_EQ(std::tuple(progress_of(game).over, info().finished, info().desync),
            std::tuple(1, 1, -1));
}

TEST_F(CRollback, CountsBadPacketsAndGoesOnWithoutAPlayer) {
  const std::uint8_t stray = 7;
  ok(souiller_receive(game, &stray, 1));
  ok(souiller_receive(game, nullptr, 0));
  ok(souiller_drop(game, 1));
  EXPECT_EQ(std::pair(info().ignored_packets, info().left), std::pair(std::int64_t{2}, 0b10));
}

TEST_F(CRollback, TellsTheOthersThatItLeaves) {
  ok(souiller_leave(game));
  exchange();
  EXPECT_EQ(other.left_at(0), 0U);
}

}  // namespace
}  // namespace c_api_test
