// Saves, replays and sessions of a game with a user's own plug-ins.
#include <random>

#include "souiller/engine/history_text.hpp"
#include "souiller/snake/formats/replay.hpp"
#include "souiller/snake/placement/plug_in_check.hpp"
#include "souiller/snake/play/session.hpp"
#include "souiller/snake/rules/edit.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

using namespace std::chrono_literals;

std::optional<Cell> in_first_half(const Position& position, Generator& rng) {
  return position.nth_free(uniform_below(rng, position.free_count()) / 2);
}

constexpr auto anywhere = [](const Position& position, auto& rng) -> std::optional<Cell> {
  return position.nth_free(uniform_below(rng, position.free_count()));
};

template <class Rng, class Place>
void expect_saves_and_replays(Rng rng, Place place) {
  const auto first = start(classic_rules(6, 6), rng, place);
  std::vector<Input> inputs;
  const Pilot cycle = pilot_named("cycle", first.rules());
  const auto last = play(
      first, [&](const Position& position) { return inputs.emplace_back(cycle(position)); }, 99);
  ASSERT_GT(last.meals(), 1);
  EXPECT_EQ(state_from_text_with(to_text(last), Rng{}, place), last);
  const auto replay = replay_from_text_with(to_text(record(first, inputs)), Rng{}, place);
  EXPECT_EQ(verify(replay), last);
  EXPECT_EQ(std::get<0>(try_verify(replay)), last);
}

TEST(OwnPlugIns, AreSavedAndReplayed) {
  expect_saves_and_replays(std::mt19937{7}, anywhere);
  expect_saves_and_replays(std::ranlux24{7}, Fair{});
  expect_saves_and_replays(Xoshiro256StarStar{7}, in_first_half);
}

TEST(OwnPlugIns, AGameWhosePlacementTookAPcg32ByItsTypeStillOpensAndSaves) {
  const Replay replay =
      replay_from_text_with(test::sample("snake-replay-2-typed.txt"), {}, anywhere);
  EXPECT_EQ(replay.state().position(),
            after(start(classic_rules(6, 4), 7, anywhere), "^<").position());
  EXPECT_TRUE(replay_from_text_with(to_text(replay), {}, anywhere) == replay);

  // With an engine of its own, such a game has the start that its replays and histories name.
  struct Mine : Pcg32 {};
  const State first = start(classic_rules(6, 4), Mine{Pcg32{7}}, anywhere);
  EXPECT_EQ(first.checksum(), replay.first().checksum());
  EXPECT_EQ(verify(replay, first), replay.state());
}

TEST(OwnPlugIns, TheSamplesOfVersion2Read) {
  const auto state = grow(start(classic_rules(6, 4), std::minstd_rand{7}, anywhere), 5);
  EXPECT_EQ(state_from_text_with(test::sample("snake-state-2.txt"), std::minstd_rand{}, anywhere),
            state);
  EXPECT_EQ(position_from_text(test::sample("snake-position-2.txt")), state.position());
  const Replay replay = record(resume(state.position(), 1), {Input::up, Input::left});
  EXPECT_TRUE(replay_from_text(test::sample("snake-replay-2.txt")) == replay);
}

TEST(OwnPlugIns, AReaderSaysWhichItNeeds) {
  const std::string twisted = to_text(start(Rules{}, std::mt19937{7}));
  const std::string placed = to_text(start(Rules{}, 1, anywhere));
  const std::string plain = to_text(start(Rules{}, 1));
  EXPECT_ERROR("a generator that is not built in", state_from_text(twisted));
  EXPECT_ERROR("a placement that is not built in", state_from_text(placed));
  EXPECT_EQ(state_from_text_with(plain, std::mt19937{}, anywhere), start(Rules{}, 1));
  EXPECT_ERROR("the checksum does not match", state_from_text_with(twisted, std::minstd_rand{}));
}

TEST(OwnPlugIns, AFunctionOfTheRunTimeGeneratorGoesWithASeed) {
  EXPECT_EQ(start(Rules{}, 5, in_first_half),
            start(Rules{}, Generator::named("pcg32", 5), in_first_half));
  EXPECT_TRUE(resume(drawn({"0.", ".."}), 5, in_first_half).food());
  EXPECT_TRUE(check_plug_ins(Pcg32{}, in_first_half).sound());
}

TEST(OwnPlugIns, OneThatWouldDrawFromACopyOfTheGeneratorIsNoPlacement) {
  const auto generic = [](const auto& position, auto rng) { return Uniform{}(position, rng); };
  const auto plain = [](const Position& position, Pcg32 rng) { return Uniform{}(position, rng); };
  const auto converted = [](const Position& position, Generator rng) {
    return Uniform{}(position, rng);
  };
  const auto temporary = [](const Position& position, Generator&& rng) {
    return Uniform{}(position, rng);
  };
  const auto forwarding = [](auto&& position, auto&& rng) {
    return Uniform{}(position, std::forward<decltype(rng)>(rng));
  };
  const auto fits = [](auto place) {
    return souiller::detail::PlacementOn<decltype(place), Position>;
  };
  EXPECT_FALSE(fits(generic));
  EXPECT_FALSE(fits(plain));
  EXPECT_FALSE(fits(+converted));
  EXPECT_FALSE(fits(std::function{converted}));
  EXPECT_FALSE(fits(converted));
  EXPECT_FALSE(fits(temporary));
  EXPECT_TRUE(fits(forwarding));
}

TEST(BasicSession, PlaysAGameWithOwnPlugInsAtAChangingSpeed) {
  BasicSession session{start(classic_rules(), std::mt19937{7}, anywhere), 100ms};
  session.steer(Input::up);
  EXPECT_EQ(session.elapse(50ms), 0);
  session.set_period(60ms);
  EXPECT_EQ(session.elapse(29ms), 0);
  EXPECT_EQ(session.elapse(1ms), 1);
  EXPECT_EQ(session.state().heading(), Input::up);
  EXPECT_EQ(session.previous().tick(), 0);
  EXPECT_ERROR("must be positive", session.set_period(0ms));
}

TEST(BasicSession, UndoesPastTheEndAndShowsItsOwnReplay) {
  const auto first = start(classic_rules(8, 8), 1, anywhere);
  BasicSession session{first, 10ms, [](const auto& /*state*/) { return Input::up; }};
  while (!session.settled()) session.elapse(10ms);
  EXPECT_TRUE(session.undo(2));
  EXPECT_FALSE(session.over() || session.settled());
  EXPECT_EQ(session.state().tick(), 3);

  BasicSession viewer{engine::history_from_text(engine::to_text(session.history()), first), 10ms};
  viewer.start_replay();
  EXPECT_EQ(viewer.state(), first);
  EXPECT_FALSE(viewer.undo());
  while (!viewer.over()) viewer.elapse(10ms);
  EXPECT_EQ(viewer.state(), session.state()) << "the crash was taken back";
  EXPECT_TRUE(viewer.undo(2));
  EXPECT_EQ(viewer.history().turns_undone(), 2U);
}

}  // namespace
}  // namespace souiller::snake
