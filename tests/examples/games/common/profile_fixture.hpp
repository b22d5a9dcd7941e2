#pragma once

#include <gtest/gtest.h>

#include "common/snake/profile.hpp"
#include "scratch_folder.hpp"

namespace common {

/// Classic games, kept in a folder of the test's own.
class Kept : public testing::Test {
 protected:
  /// Hands the profile a game that was left after this many meals.
  std::optional<std::size_t> finish(Profile& profile, std::int64_t meals) {
    Options flown = options;
    flown.pilot = "greedy";
    snake::Session session = start_session(flown, 1);
    while (session.state().score() < 10 * meals && !session.over())
      session.elapse(tick_period(flown));
    return profile.finish_game(options, session);
  }

  /// The table as another program finds it.
  std::string saved() {
    Profile reader{"reader", folder.path};
    const ScoreTable table = reader.tables(options).front();
    std::string text;
    for (const Score& score : table.scores)
      text += score.name + " " + std::to_string(score.points) + ", ";
    for (const std::string& message : reader.take_messages()) text += message;
    return text;
  }

  ScratchFolder folder;
  std::string scores_path = folder.path + "/snake-scores.json";
  Options options{.game = Game::classic};
};

}  // namespace common
