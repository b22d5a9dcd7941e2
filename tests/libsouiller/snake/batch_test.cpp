#include "souiller/snake/batch/batch.hpp"

#include <atomic>
#include <cstring>
#include <stdexcept>
#include <thread>
#include <tuple>

#include "souiller/snake/pilots/pilot.hpp"
#include "support/errors.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

BatchConfig small_batch(std::size_t size) {
  return {.rules = {.width = 5, .height = 4}, .size = size};
}

std::vector<Input> random_actions(const Batch& batch, Pcg32& rng) {
  std::vector<Input> actions(batch.size());
  for (Input& action : actions) action = static_cast<Input>(uniform_below(rng, 4));
  return actions;
}

TEST(Batch, RunsTheSameTickAsStep) {
  BatchConfig config = small_batch(70);
  config.rng = Xoshiro256StarStar{};
  config.placement = Fair{};
  Batch batch{config};
  const OwnedOutputs outputs{batch.config()};
  EXPECT_EQ(batch.slot(9).state, start(batch.config().rules, Xoshiro256StarStar{9}, Fair{}));
  Pcg32 rng;
  for (int tick = 0; tick < 20; ++tick) {
    const Batch before = batch;
    const std::vector<Input> actions = random_actions(batch, rng);
    batch.step(actions, outputs);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const State& state = batch.slot(i).state;
      ASSERT_TRUE(before.slot(i).finished ? state.tick() == 0
                                          : state == step(before.slot(i).state, actions[i]));
      ASSERT_EQ(outputs.rewards[i], state.events().ate ? 1 : 0);
      ASSERT_EQ(outputs.terminated[i] == 1, state.events().ended);
      constexpr std::array<std::int8_t, 4> none{};
      constexpr std::array<std::int8_t, 4> all{1, 1, 1, 1};
      ASSERT_EQ(outputs.now.action_masks[i], action_mask(state) == none ? all : action_mask(state));
    }
  }
}

void expect_shown_as_alone(const Batch& batch, const ObservationBuffers& shown) {
  const Observer observer{batch.config().rules, batch.config().observation, batch.config().window};
  const std::size_t bytes = observer.bytes();
  std::vector<float> memory(bytes / sizeof(float) + 1);
  const std::span<std::byte> alone = std::as_writable_bytes(std::span{memory}).first(bytes);
  for (std::size_t slot = 0; slot < batch.size(); ++slot) {
    observer.observe(batch.slot(slot).state, alone);
    ASSERT_EQ(std::memcmp(alone.data(), &shown.observations[slot * bytes], bytes), 0) << slot;
  }
}

// A batch takes short cuts for long snakes, and writes one window over the edge of the next.
TEST(Batch, ShowsEachGameAsAnObserverWouldShowItAlone) {
  for (const auto& [kind, window, wrap] : {std::tuple{Observation::planes, 3, false},
                                           {Observation::planes, 3, true},
                                           {Observation::window, 3, false},
                                           {Observation::window, 15, false}}) {
    const Rules rules{.width = 6, .height = 5, .wrap = wrap, .meals_per_dropping = 4};
    Batch batch{{.rules = rules, .size = 35, .observation = kind, .window = window}};
    const OwnedOutputs outputs{batch.config()};
    Pilot pilot = pilot_named("greedy", rules);
    Pcg32 rng;
    int longest = 0;
    for (int tick = 0; tick < 150; ++tick) {
      // Often another game of the same age, which a remembered body would get wrong.
      if (tick % 10 == 0) batch.set_state(rng() % 35, batch.slot(rng() % 35).state);
      std::vector<Input> actions;
      for (std::size_t slot = 0; slot < batch.size(); ++slot) {
        actions.push_back(pilot(batch.slot(slot).state));
        longest = std::max(longest, batch.slot(slot).state.length());
      }
      batch.step(actions, outputs);
      ASSERT_NO_FATAL_FAILURE(expect_shown_as_alone(batch, outputs.now));
    }
    EXPECT_GT(longest, 12);
  }
}

TEST(Batch, ShowsALongSnakeThatHasMovedMoreOftenThanSixteenBitsCount) {
  const Rules rules{.width = 2, .height = 2};
  Batch batch{{.rules = rules, .size = 1, .max_episode_steps = -1}};
  const OwnedOutputs outputs{batch.config()};
  batch.set_state(0, State{arrange(rules, {{0, 0}, {0, 1}, {1, 1}}), Pcg32{}, Manual{}});
  for (std::size_t tick = 1; tick < 65'600; ++tick) {
    batch.step(std::array{directions[tick % 4]}, outputs);
    if (tick > 65'500) expect_shown_as_alone(batch, outputs.now);
  }
  EXPECT_EQ(batch.slot(0).steps, 65'599);
}

TEST(Batch, GivesTheSameOnAnyNumberOfThreads) {
  const auto play_on = [](int threads) {
    BatchConfig config = small_batch(2'000);
    config.threads = threads;
    config.autoreset_mode = Autoreset::same_step;
    config.record = true;
    Batch batch{config};
    const OwnedOutputs outputs{config};
    Pcg32 rng;
    Checksum all;
    for (int tick = 0; tick < 12; ++tick) {
      batch.step(random_actions(batch, rng), outputs);
      for (const auto bytes : {as_bytes(outputs.now.observations),
                               as_bytes(outputs.now.action_masks), as_bytes(outputs.final.scores),
                               as_bytes(outputs.rewards), as_bytes(outputs.terminated)}) {
        all.add(std::hash<std::string_view>{}(
            {reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
      }
    }
    for (std::size_t slot = 0; slot < batch.size(); ++slot) {
      batch.slot(slot).state.add_to(all);
      all.add(batch.episode(slot).moves().size());
    }
    return all.value();
  };
  EXPECT_EQ(play_on(3), play_on(1));
}

TEST(Batch, DoesUseItsOtherThreads) {
  std::atomic<bool> elsewhere = false;
  const auto watched = [&elsewhere, caller = std::this_thread::get_id()](const Position&,
                                                                         Generator&) {
    if (std::this_thread::get_id() != caller) elsewhere = true;
    return std::optional<Cell>{};
  };
  BatchConfig config = small_batch(2'000);
  config.threads = 2;
  config.placement = watched;
  Batch batch{config};
  const OwnedOutputs outputs{config};
  const std::vector actions(batch.size(), Input::up);
  for (int tick = 0; tick < 10'000 && !elsewhere; ++tick) batch.step(actions, outputs);
  EXPECT_TRUE(elsewhere);
}

TEST(Batch, AddsUpTheRewardsThatApply) {
  Batch batch{{.rules = {.width = 2, .height = 2},
               .size = 3,
               .rewards = {.meal = 1, .death = 10, .win = 100, .tick = 1000}}};
  batch.set_state(0, staged({"0*", "12"}));
  batch.set_state(1, staged({".0", ".."}));
  batch.set_state(2, staged({"0.", ".."}));
  const OwnedOutputs outputs{batch.config()};
  batch.step(std::vector(3, Input::right), outputs);
  EXPECT_THAT(outputs.rewards, testing::ElementsAre(1101, 1010, 1000));
}

TEST(Batch, BadArgumentsAreRefusedBeforeAnySlotMoves) {
  Batch batch{small_batch(2)};
  const OwnedOutputs outputs{batch.config()};
  EXPECT_ERROR("the action is 9", batch.step(std::vector{Input::up, Input{9}}, outputs));
  EXPECT_ERROR("actions has 1 items", batch.step(std::vector{Input::up}, outputs));
  EXPECT_ERROR("observation has 0 items", batch.step(std::vector(2, Input::up), Outputs{}));
  EXPECT_EQ(batch.slot(0).state.tick(), 0);
  EXPECT_ERROR("no slot 2 in a batch of 2", batch.reset(2));
  EXPECT_ERROR("board is 2 x 2; it must be 5 x 4", batch.set_state(0, staged({"0.", ".."})));
  EXPECT_ERROR("size is 0", Batch{small_batch(0)});
  EXPECT_ERROR("GiB of memory", Batch{{.rules = classic_rules(4096, 4096), .size = 1000}});
}

TEST(Batch, AFailingPlacementLeavesEachSlotWholeAndTheBatchWaitingForAReset) {
  int asks_left = 1000;
  const auto ahead = [&asks_left](const Position& position, Generator& /*rng*/) {
    if (--asks_left < 0) throw std::out_of_range("mine");
    return position.neighbour(position.head(), Input::right);
  };
  Batch batch{{.size = 3, .placement = ahead}};
  const OwnedOutputs outputs{batch.config()};
  const std::vector actions(3, Input::right);
  const auto before = batch.slot(1).state;
  asks_left = 1;
  EXPECT_THROW(batch.step(actions, outputs), std::out_of_range);
  EXPECT_THROW(batch.reset(1, 7), std::out_of_range);
  EXPECT_EQ(batch.slot(0).state.meals(), 1);
  EXPECT_EQ(batch.slot(1).state, before);

  asks_left = 1000;
  for (std::size_t slot = 0; slot < batch.size(); ++slot) {
    EXPECT_ERROR("cut the last step or reset short", batch.step(actions, outputs));
    batch.reset(slot);
  }
  batch.step(actions, outputs);
  EXPECT_EQ(batch.slot(2).state.meals(), 1);
}

#ifdef NDEBUG
TEST(Batch, AnEpisodeThatNoReplayCanHoldIsAnError) {
  Batch batch{{.rules = {.width = 4, .height = 2, .wrap = true},
               .observation = Observation::grid,
               .max_episode_steps = -1,
               .record = true,
               .placement = Manual{}}};
  const OwnedOutputs outputs{batch.config()};
  const std::vector actions{Input::right};
  for (std::size_t step = 0; step < engine::max_saved_turns; ++step) batch.step(actions, outputs);
  EXPECT_EQ(batch.episode(0).turns_played(), engine::max_saved_turns);
  batch.step(actions, outputs);
  EXPECT_ERROR("more than 10000000 steps", batch.episode(0));
  batch.reset(0);
  EXPECT_ERROR("more than 10000000 steps", batch.episode(0, /*previous=*/true));
}
#endif

TEST(ThreadPool, CoverEveryItemOnceAndPassOnAFailure) {
  souiller::detail::ThreadPool pool{4};
  std::vector<std::atomic<int>> visits(1001);
  for (int round = 0; round < 200; ++round) {
    pool.run(visits.size(), 7, [&](std::size_t begin, std::size_t end) {
      for (; begin < end; ++begin) ++visits[begin];
    });
  }
  EXPECT_EQ(std::count(visits.begin(), visits.end(), 200), 1001);
  const auto failing = [](std::size_t begin, std::size_t /*end*/) {
    if (begin == 90) throw std::out_of_range("mine");
  };
  EXPECT_THROW(pool.run(100, 1, failing), std::out_of_range);
}

}  // namespace
}  // namespace souiller::snake
