// What each of our games must do, beyond what engine::check_game asks of any. A game joins with a
// traits class that has
//   State; State start(std::uint64_t seed); and Move choose(const State&, Pcg32&).
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "souiller/engine/check.hpp"
#include "souiller/engine/replay.hpp"
#include "souiller/random/pcg32.hpp"

namespace souiller::test {

template <class Game>
class GameContract : public testing::Test {
 protected:
  using State = typename Game::State;
  using Move = typename State::Move;

  /// `states[i + 1]` follows from `states[i]` by `moves[i]`.
  struct Record {
    std::vector<State> states;
    std::vector<Move> moves;
    std::vector<std::uint64_t> checksums;  ///< Of each state, taken before it was stepped.
  };

  static Record play(std::uint64_t seed) {
    Pcg32 rng{seed, 1};
    Record record;
    record.states.push_back(Game::start(seed));
    record.checksums.push_back(record.states.back().checksum());
    while (!record.states.back().over() && record.moves.size() < 150) {
      record.moves.push_back(Game::choose(record.states.back(), rng));
      record.states.push_back(step(record.states.back(), record.moves.back()));
      record.checksums.push_back(record.states.back().checksum());
    }
    return record;
  }

  static std::vector<Record> records() {
    std::vector<Record> all;
    for (std::uint64_t seed = 0; seed < 6; ++seed) all.push_back(play(seed));
    return all;
  }
};

TYPED_TEST_SUITE_P(GameContract);

TYPED_TEST_P(GameContract, StepLeavesItsArgumentUntouched) {
  for (const auto& record : this->records()) {
    for (std::size_t i = 0; i < record.states.size(); ++i) {
      ASSERT_EQ(record.states[i].checksum(), record.checksums[i]);
    }
  }
}

TYPED_TEST_P(GameContract, OneSeedGivesOneGame) {
  EXPECT_EQ(this->play(1).checksums, this->play(1).checksums);
  EXPECT_NE(this->play(1).checksums, this->play(2).checksums);
}

TYPED_TEST_P(GameContract, EveryMoveChangesTheStateAndItsChecksum) {
  for (const auto& record : this->records()) {
    ASSERT_FALSE(record.moves.empty());
    for (std::size_t i = 0; i < record.moves.size(); ++i) {
      ASSERT_FALSE(record.states[i] == record.states[i + 1]);
      ASSERT_NE(record.checksums[i], record.checksums[i + 1]);
    }
  }
}

TYPED_TEST_P(GameContract, AdvanceAndAMovedStepAreTheSameAsStep) {
  for (const auto& record : this->records()) {
    auto in_place = record.states.front();
    auto moved = record.states.front();
    for (std::size_t i = 0; i < record.moves.size(); ++i) {
      advance(in_place, record.moves[i]);
      moved = step(std::move(moved), record.moves[i]);
      ASSERT_TRUE(in_place == record.states[i + 1]);
      ASSERT_TRUE(moved == record.states[i + 1]);
    }
  }
}

TYPED_TEST_P(GameContract, PassesTheEnginesCheck) {
  EXPECT_EQ(engine::check_game(TypeParam::start(1), 1, 300), std::vector<std::string>{});
}

TYPED_TEST_P(GameContract, HasAHistoryWithAText) {
  for (const auto& record : this->records()) {
    engine::History history{record.states.front()};
    for (const auto& move : record.moves) history.play(move);
    const auto read = engine::history_from_text(engine::to_text(history), record.states.front());
    ASSERT_TRUE(read.state() == record.states.back());
    ASSERT_TRUE(engine::replay_from_text(engine::replay_text(history), TypeParam::start(0)) ==
                read);
  }
}

TYPED_TEST_P(GameContract, RollsBackByAssignment) {
  auto state = TypeParam::start(99);
  for (const auto& record : this->records()) {
    for (std::size_t from = 0; from < record.moves.size(); from += 7) {
      state = record.states[from];
      for (std::size_t i = from; i < record.moves.size(); ++i) advance(state, record.moves[i]);
      ASSERT_TRUE(state == record.states.back());
    }
  }
}

TYPED_TEST_P(GameContract, SavesAndPlaysOnIdentically) {
  for (const auto& record : this->records()) {
    for (std::size_t i = 0; i < record.moves.size(); i += 7) {
      const auto loaded = engine::from_text(engine::to_text(record.states[i]), TypeParam::start(0));
      ASSERT_TRUE(step(loaded, record.moves[i]) == record.states[i + 1]);
    }
  }
}

REGISTER_TYPED_TEST_SUITE_P(GameContract, StepLeavesItsArgumentUntouched, OneSeedGivesOneGame,
                            EveryMoveChangesTheStateAndItsChecksum,
                            AdvanceAndAMovedStepAreTheSameAsStep, PassesTheEnginesCheck,
                            HasAHistoryWithAText, RollsBackByAssignment,
                            SavesAndPlaysOnIdentically);

}  // namespace souiller::test
