#include "souiller/arena/batch/batch.hpp"

#include "souiller/arena/views/observation.hpp"
#include "support/arena_boards.hpp"

namespace souiller::arena {
namespace {

BatchConfig duels(std::size_t size) {
  return {.rules = {.width = 7, .height = 7, .snakes = 2}, .size = size};
}

std::vector<Input> wandering_actions(const Batch& batch, Pcg32& rng) {
  std::vector<Input> actions;
  for (std::size_t slot = 0; slot < batch.size(); ++slot) {
    const Moves moves = wander(batch.slot(slot).state, rng);
    actions.insert(actions.end(), {moves[0], moves[1]});
  }
  return actions;
}

TEST(ArenaBatch, PlaysTheSameTurnAsStepAndShowsIt) {
  Batch batch{duels(9)};
  const OwnedOutputs outputs{batch.config()};
  EXPECT_EQ(batch.slot(5).state, start(batch.config().rules, 5));
  Pcg32 rng;
  int endings = 0;
  for (int turn = 0; turn < 60; ++turn) {
    const Batch before = batch;
    const std::vector<Input> actions = wandering_actions(batch, rng);
    batch.step(actions, outputs);
    for (std::size_t slot = 0; slot < batch.size(); ++slot) {
      const State& state = batch.slot(slot).state;
      const std::size_t second = 2 * slot + 1;
      ASSERT_TRUE(before.slot(slot).state.over()
                      ? state.turn() == 0
                      : state ==
                            step(before.slot(slot).state, {actions[2 * slot], actions[second]}));
      std::vector<std::byte> grids(98);
      Observer{state.rules(), Observation::grid}.observe(state, grids);
      ASSERT_THAT(grids, testing::ElementsAreArray(&outputs.now.observations[slot * 98], 98));
      ASSERT_EQ(outputs.now.health[second], state.snake(1).health);
      const unsigned safe = state.safe_inputs(1);
      ASSERT_EQ(outputs.now.action_masks[second][3], safe == 0 ? 1 : safe >> 3);
      ASSERT_EQ(outputs.terminated[slot] == 1, state.over());
      ASSERT_EQ(outputs.rewards[second], state.over() ? state.winner() == 1 ? 1 : -1 : 0);
      endings += outputs.terminated[slot];
    }
  }
  EXPECT_GT(endings, 5);
}

TEST(ArenaBatch, GivesTheSameOnAnyNumberOfThreads) {
  const auto play_on = [](int threads) {
    BatchConfig config = duels(300);
    config.threads = threads;
    config.autoreset_mode = Autoreset::same_step;
    config.max_episode_steps = 5;
    Batch batch{config};
    const OwnedOutputs outputs{config};
    Pcg32 rng;
    for (int turn = 0; turn < 12; ++turn) batch.step(wandering_actions(batch, rng), outputs);
    std::vector<std::byte> seen{outputs.now.observations.begin(), outputs.now.observations.end()};
    seen.insert(seen.end(), outputs.final.observations.begin(), outputs.final.observations.end());
    return seen;
  };
  EXPECT_EQ(play_on(1), play_on(3));
}

TEST(ArenaBatch, BadArgumentsAreRefusedBeforeAnySlotMoves) {
  Batch batch{duels(2)};
  const OwnedOutputs outputs{batch.config()};
  std::vector<Input> actions(4);
  actions.back() = static_cast<Input>(7);
  EXPECT_ERROR("the action is 7", batch.step(actions, outputs));
  EXPECT_ERROR("actions has 2 items", batch.step(std::vector<Input>(2), outputs));
  EXPECT_EQ(batch.slot(0).state.turn(), 0);
  EXPECT_ERROR("must have 2 snakes on 7 x 7", batch.set_state(0, start({}, 1)));
  EXPECT_ERROR("memory", Batch{{.rules = {.width = 128, .height = 128}, .size = 1'000'000}});
}

}  // namespace
}  // namespace souiller::arena
