#include "common/snake/labels.hpp"

#include <fmt/format.h>

namespace common {

std::string mode_name(const Options& options) {
  if (options.replay) return "Replay: " + options.replay.name;
  if (options.contest == Contest::tour) return "Tour";
  std::string rules =
      options.game == Game::classic
          ? "Classic"
          : fmt::format("{}, skill {}", options.timed ? "Timed" : "Untimed", options.skill);
  if (options.contest == Contest::match) rules = "Arena";
  if (options.maze) rules += ", " + options.maze.name;
  if (options.pilot.empty() || options.contest == Contest::match) return rules;
  return fmt::format("{}, {} pilot", rules, options.pilot);
}

std::string describe_skill(const Options& options) {
  const snake::Rules rules = rules_for(options);
  std::string text = rules.meals_per_dropping == 1
                         ? "A dropping after every meal"
                         : fmt::format("A dropping every {} meals", rules.meals_per_dropping);
  if (rules.time_limit > 0) text += fmt::format(", and {} moves to reach each", rules.time_limit);
  return text + '.';
}

}  // namespace common
