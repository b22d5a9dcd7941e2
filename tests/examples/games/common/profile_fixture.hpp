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
    played.emplace(flown, 1);
    while (played->game()->state().score() < 10 * meals && !played->progress().over)
      played->elapse(tick_period(flown.speed));
    played->mode = mode_of(options, 1);
    return profile.record_game(options, *played);
  }

  /// The table as another program finds it.
  std::string saved() {
    Profile reader{"reader", folder.path};
    const ScoreTable table = reader.tables(empty_table(options)).front();
    std::string text;
    for (const Score& score : table.entries)
      text += score.name + " " + std::to_string(score.points) + ", ";
    for (const std::string& message : reader.take_messages()) text += message;
    return text;
  }

  ScratchFolder folder;
  std::string scores_path = folder.path + "/snake-scores.json";
  Options options{.game = Game::classic};
  std::optional<Play> played;
};

}  // namespace common
