#include "souiller/engine/replay.hpp"

#include "souiller/arena/formats/replay.hpp"
#include "souiller/arena/rules/start.hpp"
#include "souiller/snake/formats/replay.hpp"
#include "souiller/tiles/rules/step.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/pills.hpp"

namespace souiller::engine {
namespace {

using snake::Input;

template <class G>
void expect_sample(const std::string& name, const History<G>& history) {
  const std::string text = test::sample(name);
  EXPECT_TRUE(replay_from_text(replay_text(history), G{}) == history);
  EXPECT_TRUE(replay_from_text(test::in_capitals(text), G{}) == history) << name;
  for (const std::string& variant : test::as_people_save_it(text)) {
    EXPECT_TRUE(replay_from_text(variant, G{}) == history) << name;
    EXPECT_EQ(file_kind(variant), name.substr(0, name.rfind('-')));
  }
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    std::string changed = text;
    changed[at] = static_cast<char>(changed[at] ^ 4);
    const auto read = try_replay_from_text(changed, G{});
    EXPECT_TRUE(read.index() == 1 || std::get<0>(read) == history) << name << ' ' << at;
    EXPECT_EQ(try_replay_from_text(text.substr(0, at), G{}).index(), 1U) << name << ' ' << at;
  }
}

TEST(ReplayText, TheSamplesReadAsPeopleSaveThemAndNeverAsAnotherGame) {
  History pills = record(test::Pills{}, {Input::up, Input::left, Input::left});
  pills.undo();
  expect_sample("pills-replay-1.txt", pills);
  expect_sample("snake-replay-3.txt", record(test::Pills{}.state, {Input::up, Input::left}));
  expect_sample("arena-replay-1.txt",
                arena::record(arena::start({.width = 7, .height = 7, .snakes = 2}, 1),
                              {{Input::left, Input::right}, {}}));
  expect_sample("tiles-replay-1.txt", record(tiles::State{}, {{1, 0}}));
}

TEST(ReplayText, ThatOfTheTilesOpensAsAGame) {
  History history = record(tiles::State{}, {{1, 0}});
  EXPECT_EQ(tiles::game_from_text(replay_text(history)).state(), history.state());
  history.undo();
  EXPECT_EQ(tiles::game_from_text(replay_text(history)).turns_undone(), 1);
}

TEST(ReplayText, IsWhatToTextGivesInBothSnakeGames) {
  EXPECT_EQ(file_kind(to_text(snake::Replay{snake::State{}})), "snake-replay");
  EXPECT_EQ(file_kind(to_text(arena::Replay{arena::State{}})), "arena-replay");
}

TEST(ReplayText, AMoveTakesAboutAByte) {
  Pcg32 rng{1};
  std::vector<Input> inputs(20'000);
  for (Input& input : inputs) input = static_cast<Input>(uniform_below(rng, 5));
  const History history =
      record(snake::start({.wrap = true, .start_length = 1}, 1, snake::Manual{}), inputs);
  ASSERT_EQ(history.moves(), inputs);
  const std::string text = replay_text(history);
  EXPECT_LT(text.size(), 23'000U);
  EXPECT_TRUE(snake::replay_from_text(text) == history);
}

TEST(ReplayText, ALargeBoardCannotBeAskedForAChecksumOnEveryTurn) {
  const std::string text = replay_text(History{snake::start(snake::classic_rules(200, 200), 1)});
  EXPECT_ERROR("turns_per_line is \"128\"; it must be a whole number from 1250",
               snake::replay_from_text(test::replaced(text, "line 20000", "line 128")));
}

TEST(Verify, RefusesAReplayOfAnotherStart) {
  const snake::State fair = snake::start(snake::classic_rules(), 1);
  const snake::State rich = snake::start({.points_per_meal = 1'000'000}, 1);
  const snake::Replay replay = snake::record(rich, {Input::up});
  EXPECT_EQ(verify(replay, rich), step(rich, Input::up));
  EXPECT_ERROR("another start", verify(replay, fair));
  EXPECT_ERROR("another start", verify(replay, resume(rich, 2)));
  EXPECT_TRUE(std::holds_alternative<Error>(try_verify(replay, fair)));
}

TEST(PlayWhile, IsAsManyCallsOfPlayAndChangesNothingIfOneFails) {
  const snake::State first = snake::start({.wrap = true}, 1, snake::Manual{});
  History bulk{first, std::vector(30, Input::down), /*spacing=*/8};
  bulk.go_to(30);
  bulk.go_to(5);
  History single = bulk;
  const History before = bulk;
  const auto until = [](std::int64_t tick, Input input) {
    return [=](const snake::State& state) {
      return state.tick() < tick ? std::optional{state.tick() < 20 ? Input::left : input}
                                 : std::nullopt;
    };
  };
  EXPECT_ERROR("the input is 9", bulk.play_while(until(40, static_cast<Input>(9))));
  bulk.play_while(until(0, Input::up));
  EXPECT_TRUE(bulk == before && bulk.state() == before.state());

  bulk.play_while(until(40, Input::up));
  while (const auto input = until(40, Input::up)(single.state())) single.play(*input);
  EXPECT_TRUE(bulk == single);
  for (std::size_t turns = 0; turns <= 40; ++turns) {
    EXPECT_EQ(bulk.state_after(turns), single.state_after(turns));
  }
}

}  // namespace
}  // namespace souiller::engine
