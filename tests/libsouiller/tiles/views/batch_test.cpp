#include "souiller/tiles/batch/batch.hpp"

#include <algorithm>

#include "souiller/tiles/formats/layout_text.hpp"
#include "souiller/tiles/rules/deal.hpp"
#include "souiller/tiles/rules/step.hpp"
#include "souiller/tiles/views/observation.hpp"
#include "support/errors.hpp"

namespace souiller::tiles {
namespace {

TEST(TileBatch, PlaysAsStepDoesAndShowsIt) {
  Batch batch{{.layout = layout("turtle"), .size = 40, .threads = 2}};
  const OwnedOutputs outputs{batch};
  EXPECT_EQ(batch.slot(7).state, deal(layout("turtle"), 7));
  int endings = 0;
  for (int turn = 0; turn < 80; ++turn) {
    const Batch::Slot before = batch.slot(39);
    const std::vector<Move> moves = before.state.moves();
    const int action = moves.empty() ? 0 : action_of(before.state, moves.back());
    batch.step(std::vector(batch.size(), static_cast<std::uint16_t>(action)), outputs);
    const State& state = batch.slot(39).state;
    ASSERT_TRUE(before.finished ? state.tiles_left() == 144
                                : state == step(before.state, moves.back()));
    ASSERT_TRUE(std::equal(outputs.now.observations.end() - 288, outputs.now.observations.end(),
                           observe(state).begin()));
    const auto mask = state.over() ? std::vector<std::int8_t>(216, 1) : action_mask(state);
    ASSERT_TRUE(std::equal(mask.begin(), mask.end(), outputs.now.action_masks.end() - 216));
    ASSERT_EQ(outputs.now.statuses.back(), static_cast<int>(state.status()));
    endings += outputs.terminated.back();
  }
  EXPECT_GT(endings, 0);
}

TEST(TileBatch, BadArgumentsAreRefused) {
  Batch batch{{.layout = layout("turtle"), .size = 2}};
  const OwnedOutputs outputs{batch};
  EXPECT_ERROR("the action is 216", batch.step(std::vector<std::uint16_t>{0, 216}, outputs));
  EXPECT_ERROR("actions has 1 items", batch.step(std::vector<std::uint16_t>{0}, outputs));
  EXPECT_ERROR("no slot 2", batch.reset(2, 0));
  EXPECT_ERROR("size is 0", Batch{{.layout = layout("turtle"), .size = 0}});
}

}  // namespace
}  // namespace souiller::tiles
