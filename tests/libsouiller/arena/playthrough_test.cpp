// A seed and inputs give the same game in every release and on every platform, so the checksums
// here never change.
#include "portable.hpp"
#include "souiller/arena/pilots/analysis.hpp"
#include "support/arena_boards.hpp"

namespace souiller::arena {
namespace {

// clang-format off

TEST(ArenaPlaythrough, ASmallDuel) {
  State state = start({.width = 7, .height = 7, .snakes = 2, .shrink_every = 4}, 42);
  EXPECT_EQ(to_string(state), ".......\n"
                              ".......\n"
                              ".......\n"
                              ".A.*.B.\n"
                              "*.....*\n"
                              ".......\n"
                              ".......\n");

  state = after(state, "vv <> ^v >< >^ ><");  // Both eat, and the left line is lost.
  EXPECT_EQ(to_string(state), "~......\n"
                              "~......\n"
                              "~......\n"
                              "aaaA...\n"
                              "~...Bb.\n"
                              "~....bb\n"
                              "~...*..\n");

  state = after(state, ">v >v >< v^ <^ << ^^ << ^< <v <> ^>");  // The hazards wear A down.
  EXPECT_EQ(to_string(state), "~~~~~~~\n"
                              "~A.....\n"
                              "~aaa..*\n"
                              "bbba...\n"
                              "bbB.*..\n"
                              "~~.....\n"
                              "~~~~~~~\n");
  EXPECT_EQ(state.snake(0).health, 60);

  state = after(state, ">> >> v^ >> >^");  // B has grown longer, and meets it head-on.
  EXPECT_EQ(state.snake(0).status, Status::head_on);
  EXPECT_EQ(state.winner(), 1);
  EXPECT_EQ(state.checksum(), 0x70a531cd1f067570U);
}

// clang-format on

/// The pinned inputs avoid what lies in the way, but pay no heed to health.
Position healed(Position position) {
  for (int snake = 0; snake < position.snake_count(); ++snake) {
    if (position.snake(snake).alive()) position = set_health(position, snake, max_health);
  }
  return position;
}

TEST(ArenaPlaythrough, EveryRulesetAndStartKeepsItsGames) {
  std::vector<Rules> all{every_extra_rule(), {.snakes = 13}, {.width = 12, .height = 6}};
  for (const std::string_view name : ruleset_names()) all.push_back(battlesnake_rules(name, 6));
  Checksum games;
  for (const Rules& rules : all) {
    State state = start(rules, 7);
    for (Pcg32 rng{7}; !state.over();) {
      advance(state, wander(healed(state.position()), rng));
      state.add_to(games);
    }
  }
  EXPECT_EQ(games.value(), 2424101157506556122U);
}

std::uint64_t checksum_of_analyses() {
  std::vector<Rules> all{every_extra_rule(), {.snakes = 2}, {.width = 40, .height = 30}};
  for (const std::string_view name : ruleset_names()) all.push_back(battlesnake_rules(name));
  Checksum answers;
  for (const Rules& rules : all) {
    for (State state = start(rules, 7); state.turn() < 30 && !state.over();) {
      Moves moves;
      for (int snake = 0; snake < state.snake_count(); ++snake) {
        const Analysis found = analyse(state, snake, {.nodes = 100, .best_only = snake > 0});
        for (const auto value : found.values)
          answers.add(static_cast<int>(std::clamp(value.value_or(0), -1e9, 1e9)));
        answers.add(found.line.size());
        moves[snake] = found.move;
      }
      advance(state, moves);
    }
  }
  return answers.value();
}

/// This one checksum changes with the search, but it is the same on every platform.
TEST(ArenaPlaythrough, ABudgetOfNodesGivesTheSameAnalysis) {
  constexpr std::uint64_t pinned = 3483523876296473232U;
  EXPECT_EQ(checksum_of_analyses(), pinned);
  bench::with_portable_instructions([&] { EXPECT_EQ(checksum_of_analyses(), pinned); });
}

}  // namespace
}  // namespace souiller::arena
