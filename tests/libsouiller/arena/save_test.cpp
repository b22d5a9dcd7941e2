#include "souiller/arena/formats/save.hpp"

#include <random>

#include "support/arena_boards.hpp"
#include "support/files.hpp"

namespace souiller::arena {
namespace {

using test::replaced;
using test::sample;

/// The game of the samples: its first snake to go has just been eliminated.
State sample_state(const Rules& rules) {
  State state = start(rules, 5);
  for (Pcg32 rng{5}; state.alive_count() == 3;) advance(state, wander(state, rng));
  return state;
}

TEST(ArenaSave, TheSamplesRead) {
  const State state = remove_snake(step(start(arcade_rules(9, 7, 3), 5), {}), 1);
  EXPECT_EQ(to_text(state), sample("arena-state-3.txt"));
  EXPECT_EQ(position_from_text(sample("arena-position-3.txt")), state.position());
  for (const std::string& text : test::as_people_save_it(to_text(state))) {
    EXPECT_EQ(state_from_text(text), state);
  }
  EXPECT_EQ(state_from_text(test::in_capitals(to_text(state))), state);
  EXPECT_ERROR("line 21", state_from_text(replaced(to_text(state), "headings ", "headings back ")));
}

TEST(ArenaSave, TheSamplesOfVersion2Read) {
  Rules rules = every_extra_rule();
  rules.shrink_every = 0;
  rules.snail_mode = true;
  const State state = sample_state(rules);
  EXPECT_EQ(state_from_text(to_text(state)), state);
  EXPECT_EQ(position_from_text(to_text(state.position())), state.position());
  EXPECT_EQ(position_from_text(sample("arena-position-2.txt")), state.position());
  for (const std::string& text : test::as_people_save_it(sample("arena-state-2.txt"))) {
    EXPECT_EQ(state_from_text(text), state);
  }
  EXPECT_ERROR("checksum", state_from_text(replaced(to_text(state), "mode yes", "mode no")));
}

TEST(ArenaSave, TheSamplesOfVersion1Read) {
  const State state = sample_state(every_extra_rule());
  EXPECT_EQ(state_from_text(sample("arena-state-1.txt")), state);
  EXPECT_EQ(position_from_text(sample("arena-position-1.txt")), state.position());
}

TEST(ArenaSave, KeepsStacksAndFoodUnderSnakesAndABoardWithNoSnake) {
  const State state = staged({{{{{1, 1}, {1, 2}, {1, 2}}}}, {{{1, 2}}, {{1, 2}}}, Cells(9)});
  EXPECT_EQ(state_from_text(to_text(state)), state);
  EXPECT_EQ(state_from_text(to_text(staged({}))), staged({}));
}

TEST(ArenaSave, ADamagedOrNewerFileIsRefusedWithTheCause) {
  const std::string text = sample("arena-state-1.txt");
  EXPECT_ERROR("checksum", state_from_text(replaced(text, "damage 9", "damage 8")));
  EXPECT_ERROR("my.game, line 2", state_from_text(replaced(text, "width 9", "width 2"), "my.game"));
  EXPECT_ERROR("cut short", state_from_text(text.substr(0, text.find("hazards "))));
  EXPECT_ERROR("arena-state", state_from_text(sample("snake-state-1.txt")));
  const auto newer = try_state_from_text(replaced(text, "arena-state 1", "arena-state 4"));
  EXPECT_TRUE(std::get<Error>(newer).newer_version());
}

TEST(ArenaSave, AGameWithOwnPlugInsNeedsThemAgain) {
  const auto first_free = [](const Position& at, auto& /*rng*/) { return at.nth_free(0); };
  EXPECT_ERROR("a placement that is not built in",
               state_from_text(to_text(start({}, 1, first_free))));
  EXPECT_ERROR("a generator that is not built in",
               state_from_text(to_text(start({}, std::minstd_rand{}))));
}

}  // namespace
}  // namespace souiller::arena
