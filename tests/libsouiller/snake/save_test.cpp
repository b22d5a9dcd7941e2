#include "souiller/snake/formats/save.hpp"

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

using test::replaced;
using test::sample;

TEST(Saves, Version1Opens) {
  const State state = state_from_text(sample("snake-state-1.txt"));
  EXPECT_EQ(picture_of(state),
            (Picture{"....x...", "x..xx...", "*765#...", ".8x43210", "........"}));
  EXPECT_EQ(after(state, "^<<^^>v>^.").checksum(), 0x1c0190bf63349432U);  // As in the playthrough.
  EXPECT_EQ(position_from_text(sample("snake-position-1.txt")), state.position());
}

TEST(Saves, EveryStateOfRandomGamesComesBack) {
  Pcg32 rng{8};
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Rules rules{.width = 2 + uniform_below(rng, 3),
                .height = 2 + uniform_below(rng, 3),
                .wrap = seed % 2 == 0,
                .meals_per_dropping = 2,
                .time_limit = 6};
    if (seed % 3 == 0) rules.start = Cell{1, 0};
    State state = start(rules, Generator::named(Generator::names()[seed % 5 / 4], seed),
                        Placement::named(placement_names()[seed % 6]));
    for (int tick = 0; tick < 15; ++tick) {
      advance(state, wander(state, rng));
      ASSERT_EQ(state_from_text(to_text(state)), state);
    }
  }
}

TEST(Saves, ReadAsPeopleSaveThem) {
  const std::string text = sample("snake-state-1.txt");
  for (const std::string& variant : test::as_people_save_it(text)) {
    EXPECT_EQ(state_from_text(variant), state_from_text(text));
  }
  EXPECT_EQ(state_from_text(test::in_capitals(text)), state_from_text(text));
}

TEST(Saves, ACutOrChangedFileNeverLoadsAsAnotherGame) {
  const std::string text = sample("snake-state-1.txt");
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    std::string changed = text;
    changed[at] = static_cast<char>(changed[at] ^ 1);
    EXPECT_TRUE(std::holds_alternative<Error>(try_state_from_text(changed))) << at;
    EXPECT_TRUE(std::holds_alternative<Error>(try_state_from_text(text.substr(0, at)))) << at;
  }
}

TEST(Saves, AnErrorNamesTheFileTheLineAndTheCause) {
  const auto read_with = [](const char* old, const char* fresh) {
    return state_from_text(replaced(sample("snake-state-1.txt"), old, fresh), "my.save");
  };
  EXPECT_ERROR("my.save, line 1: this is version 3 of snake-state, from a newer release",
               read_with("state 1", "state 3"));
  EXPECT_ERROR("line 1: expected \"souiller snake-state\", not \"souiller snake-replay 1\"",
               read_with("-state", "-replay"));
  EXPECT_ERROR("line 2: the width is \"5000\"; it must be a whole number from 2 to 4096",
               read_with("size 8", "size 5000"));
  EXPECT_ERROR("line 3: did not expect \"thanks\"", read_with("wrap no", "wrap no thanks"));
  EXPECT_ERROR("line 14: the board must have exactly one head", read_with("@", "."));
  EXPECT_ERROR("line 14: the body at (0, 0) is no part of one line",
               read_with("....x...", "<...x..."));
  EXPECT_ERROR("line 18: meals is \"-6\"", read_with("meals 6", "meals -6"));
  EXPECT_ERROR("line 1: the file is empty", state_from_text(""));
}

TEST(Saves, TextPastTheLimitIsRefused) {
  EXPECT_ERROR("too large: the limit is 128 MiB",
               state_from_text(std::string(max_text_bytes + 1, ' ')));
}

}  // namespace
}  // namespace souiller::snake
