// The batch, with the least task that a user can write.
#include "souiller/engine/batch.hpp"

#include <cmath>
#include <stdexcept>

#include "support/errors.hpp"

namespace souiller::engine {
namespace {

/// A move takes that many stones.
struct Heap {
  using Move = int;

  int stones = 0;

  friend void advance(Heap& heap, Move taken) { heap.stones -= taken; }
  [[nodiscard]] bool over() const { return stones <= 0; }
  static void fields(auto& heap, auto&& field) { field("stones", heap.stones); }
  bool operator==(const Heap&) const = default;
};

struct HeapRewards {
  double stone = 1;
  static void fields(auto& rewards, auto&& field) { field("stone", rewards.stone); }
};

struct HeapTask : Task<Heap, BatchConfig<HeapRewards>> {
  static constexpr int unlucky = 13;

  struct Buffers {
    std::span<float> stones;
  };

  static auto arrays() { return std::tuple{Array{&Buffers::stones, {"observation"}}}; }
  static int action_count() { return 3; }
  static Heap start(std::uint64_t seed) { return {static_cast<int>(3 + seed % 5)}; }

  double play(Heap& heap, int taken) const {
    advance(heap, taken);
    if (heap.stones == unlucky) throw std::out_of_range("mine");
    return taken * config.rewards.stone;
  }

  static void observe(const Heap& heap, const Buffers& out) {
    out.stones[0] = static_cast<float>(heap.stones);
  }
};

using Heaps = Batch<HeapTask>;
using testing::ElementsAre;

TEST(AnyBatch, PlaysRewardsAndStartsTheNextEpisodeAStepLater) {
  Heaps batch{{.size = 3, .rewards = {.stone = 0.5}}};
  const OwnedOutputs outputs{batch};
  batch.step(std::vector{2, 2, 0}, outputs);
  batch.step(std::vector{2, 1, 0}, outputs);
  EXPECT_THAT(outputs.now.stones, ElementsAre(-1, 1, 5));
  EXPECT_THAT(outputs.rewards, ElementsAre(1, 0.5, 0));
  EXPECT_THAT(outputs.terminated, ElementsAre(1, 0, 0));

  batch.step(std::vector{2, 0, 0}, outputs);
  std::uint64_t stream = 0;
  EXPECT_EQ(batch.slot(0).state, HeapTask::start(HeapTask::next_seed(stream)));
  EXPECT_THAT(outputs.rewards, ElementsAre(0, 0, 0));
}

TEST(AnyBatch, TruncatesAndKeepsTheLastObservationAndTheEpisode) {
  Heaps batch{
      {.size = 2, .max_episode_steps = 2, .autoreset_mode = Autoreset::same_step, .record = true}};
  const OwnedOutputs outputs{batch};
  batch.step(std::vector{1, 0}, outputs);
  batch.step(std::vector{1, 2}, outputs);
  EXPECT_THAT(outputs.truncated, ElementsAre(1, 1));
  EXPECT_THAT(outputs.final.stones, ElementsAre(1, 2));
  EXPECT_THAT(batch.episode(1, /*previous=*/true).moves(), ElementsAre(0, 2));
  EXPECT_EQ(batch.episode(1).first(), batch.slot(1).state);
}

TEST(AnyBatch, AnExceptionInTheMiddleOfAMoveLeavesTheStateWhole) {
  Heaps batch{{.size = 2}};
  const OwnedOutputs outputs{batch};
  const Heap doomed{HeapTask::unlucky + 1};
  batch.set_state(1, doomed);
  EXPECT_THROW(batch.step(std::vector{1, 1}, outputs), std::out_of_range);
  EXPECT_EQ(batch.slot(1).state, doomed);
  batch.reset(0);
  EXPECT_ERROR("cut the last step or reset short", batch.step(std::vector{2, 2}, outputs));
  batch.set_state(1, doomed);
  batch.step(std::vector{2, 2}, outputs);
  EXPECT_EQ(outputs.now.stones[1], 12);
}

TEST(AnyBatch, RefusesToRecordAPlayThatAReplayWouldNotRepeat) {
  struct GreedyTask : HeapTask {
    explicit GreedyTask(Config settings) : HeapTask{settings} {}
    static double play(Heap& heap, int taken) {
      advance(heap, taken + 1);
      return 0;
    }
  };
  Batch<GreedyTask> batch{{.size = 1, .record = true}};
  const OwnedOutputs outputs{batch};
  EXPECT_ERROR("a replay would be wrong", batch.step(std::vector{1}, outputs));
  EXPECT_EQ(batch.slot(0).state, HeapTask::start(0));
}

TEST(AnyBatch, RefusesBadActionsAndRewards) {
  Heaps batch{{.size = 2}};
  const OwnedOutputs outputs{batch};
  EXPECT_ERROR("the action is -1", batch.step(std::vector{0, -1}, outputs));
  EXPECT_ERROR("the action is 3; it must be from 0 to 2", batch.step(std::vector{3, 0}, outputs));
  EXPECT_ERROR("the reward stone is inf", Heaps{{.rewards = {.stone = HUGE_VAL}}});
}

}  // namespace
}  // namespace souiller::engine
