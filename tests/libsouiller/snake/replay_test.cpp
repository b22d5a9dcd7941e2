#include "souiller/snake/formats/replay.hpp"

#include "souiller/snake/play/session.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

using namespace std::chrono_literals;

std::string replay_sample() { return test::sample("snake-replay-1.txt"); }

TEST(Replays, Version1Plays) {
  const Replay replay = replay_from_text(replay_sample());
  EXPECT_EQ(verify(replay).tick(), 600);
  EXPECT_TRUE(record(replay.first(), replay.moves()) == replay);
}

TEST(Replays, ReadAsPeopleSaveThem) {
  const Replay clean = replay_from_text(replay_sample());
  for (const std::string& variant : test::as_people_save_it(replay_sample())) {
    EXPECT_TRUE(replay_from_text(variant) == clean);
  }
  EXPECT_TRUE(replay_from_text(test::in_capitals(replay_sample())) == clean);
}

TEST(Replays, ReadingNamesTheFirstChecksumThatDiffers) {
  std::string text = test::replaced(replay_sample(), "check 512 15", "check 512 14");
  text = test::replaced(text, "check 600 63", "check 600 62");
  EXPECT_ERROR("the replay differs at tick 512", replay_from_text(text));
}

TEST(Replays, InputsAfterTheEndAreADifference) {
  EXPECT_ERROR("at tick 2: the game has ended, but the inputs go on",
               replay_from_text(test::replaced(test::sample("snake-replay-2.txt"),
                                               "1u 1l\ncheck 2 ", "1d 9d\ncheck 10 ")));
}

TEST(Replays, ACutFileIsNoticed) {
  const std::string text = replay_sample();
  for (std::size_t size = 0; size + 1 < text.size(); size += 3) {
    EXPECT_TRUE(std::holds_alternative<Error>(try_replay_from_text(text.substr(0, size)))) << size;
  }
}

TEST(Replays, BadInputsAreNamed) {
  const auto read_ending = [](const char* ending) {
    return replay_from_text(test::replaced(replay_sample(), "\nend", ending));
  };
  EXPECT_ERROR("expected a count and then u, r, d, l or n, not \"3x\"", read_ending("\ninputs 3x"));
  EXPECT_ERROR("at most 10000000 ticks", read_ending("\ninputs 9999999n"));
  EXPECT_ERROR("the checks are too close", read_ending("\ninputs 1n\ncheck 601 0"));
  EXPECT_ERROR("expected a check before the end", read_ending("\ninputs 1n\nend"));
  EXPECT_ERROR("is for tick 7, but the inputs reach tick 600",
               replay_from_text(test::replaced(replay_sample(), "check 600", "check 7")));
}

TEST(Replays, RecordingStopsWithTheGameAndMayHaveNoInputs) {
  const State state = staged({"0..", "..."});
  EXPECT_EQ(record(state, std::vector(9, Input::none)).moves().size(), 3U);
  EXPECT_EQ(verify(replay_from_text(to_text(record(state, {})))), state);
}

TEST(Replays, ASessionRecordsWhatThePlayerDid) {
  Session live{start(classic_rules(), 3), 1ms};
  live.elapse(1ms);
  live.steer(Input::up);
  while (!live.over()) live.elapse(1ms);
  EXPECT_EQ(verify(live.history()), live.state());
  live.skip(-1);
  EXPECT_TRUE(live.over()) << "only a replay can be rewound";
}

TEST(Replays, ASessionPlaysStepsAndRewindsOne) {
  const State first = start(classic_rules(), 3);
  Session shown{record(first, {Input::up, Input::left, Input::none}), 1ms};
  shown.start_replay();
  shown.steer(Input::down);
  while (!shown.settled()) shown.elapse(100ms);
  EXPECT_EQ(shown.state(), after(first, "^<."));

  shown.skip(-2);
  EXPECT_TRUE(shown.paused() && !shown.over() && !shown.settled());
  EXPECT_EQ(shown.state(), after(first, "^"));
  shown.skip(1);
  EXPECT_EQ(shown.state(), after(first, "^<"));
  shown.skip(INT64_MIN);
  EXPECT_EQ(shown.state(), first);
  shown.skip(INT64_MAX);
  EXPECT_TRUE(shown.over());
}

TEST(Replays, AnInputThatIsNoneOfTheFiveIsNotRecorded) {
  EXPECT_ERROR("the input is 9",
               record(start(classic_rules(), 1), {Input::up, static_cast<Input>(9)}));
}

}  // namespace
}  // namespace souiller::snake
