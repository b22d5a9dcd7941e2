#pragma once

#include <gmock/gmock.h>

#include "common/snake/flow.hpp"
#include "scratch_folder.hpp"

namespace common {

/// Each test runs as each client does.
class Screens : public testing::TestWithParam<Flow::Client> {
 protected:
  using enum Command;
  using Screen = Flow::Screen;

  static constexpr std::chrono::milliseconds tick{110};
  const Options known_start{.placement = snake::Uniform{}, .seed = 48};

  /// Ends any earlier run as a kill would.
  void launch(const Options& options) {
    flow.reset();
    profile.emplace("one", folder.path);
    profile->begin_with(options);
    flow.emplace(options, *profile, GetParam());
  }

  void press(std::initializer_list<Command> commands) {
    for (const Command command : commands) flow->handle(command);
  }

  void go_to(const std::string& label) {
    const std::vector<MenuItem>& items = flow->menu().items;
    for (std::size_t tries = items.size(); items.at(flow->menu().selected).label != label;
         --tries) {
      ASSERT_GT(tries, 0U) << label;
      press({down});
    }
  }

  void choose(const std::string& label) {
    go_to(label);
    press({confirm});
  }

  void wait_for_ticks(int count) {
    for (; count > 0; --count) flow->elapse(tick);
  }

  /// Steers a player into the left edge or a wall on the way, and waits for the standings.
  void lose_a_round(int player = 0) {
    while (flow->play().banner().empty()) wait_for_ticks(1);
    flow->handle(left, player);
    while (!flow->play().shows_standings()) wait_for_ticks(1);
  }

  [[nodiscard]] std::vector<std::string> labels() const {
    std::vector<std::string> all;
    for (const MenuItem& item : flow->menu().items) all.push_back(item.label);
    return all;
  }

  void score_a_point() {
    launch(known_start);
    press({confirm, confirm});
    if (flow->screen() == Screen::paused) {  // For a message about a file.
      press({pause});
      flow->elapse(3 * Play::beat);
    }
    press({left, down});
    while (state().score() == 0 && !state().over()) wait_for_ticks(1);
  }

  [[nodiscard]] const snake::State& state() const { return flow->play().game()->state(); }
  [[nodiscard]] const arena::State& board() const { return flow->play().rounds()->position(); }
  [[nodiscard]] std::vector<Score> scores() const {
    return Profile{"other", folder.path}.tables(empty_table(known_start)).front().entries;
  }

  ScratchFolder folder;
  std::optional<Profile> profile;
  std::optional<Flow> flow;
};

}  // namespace common
