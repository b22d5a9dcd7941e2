#include "common/snake/labels.hpp"

#include <array>
#include <cctype>
#include <cstddef>

#include <fmt/format.h>

#include "common/strings.hpp"

namespace common {

std::string_view cause_of_end(snake::Status status) {
  switch (status) {
    case snake::Status::won:
      return "You filled the board!";
    case snake::Status::hit_wall:
      return "You hit a wall";
    case snake::Status::hit_self:
      return "You bit yourself";
    case snake::Status::hit_dropping:
      return "You hit a dropping";
    case snake::Status::starved:
      return "You starved";
    case snake::Status::playing:
      break;
  }
  return {};
}

std::string mode_name(const Options& options) {
  if (options.replay) return "Replay: " + options.replay.name;
  std::string rules =
      options.game == Game::classic
          ? "Classic"
          : fmt::format("{}, skill {}", options.timed ? "Timed" : "Untimed", options.skill);
  if (options.arena) rules = "Arena";
  if (options.maze) rules += ", " + options.maze.name;
  return options.pilot.empty() || options.arena ? rules
                                                : fmt::format("{}, {} pilot", rules, options.pilot);
}

std::string outcome_of(const Match& match) {
  const std::optional<int> winner = match.over() ? match.winner() : match.round_winner();
  const char* const what = match.over() ? "match" : "round";
  if (!winner) return fmt::format("The {} is a draw", what);
  const std::string name = match.name_of(*winner);
  return fmt::format("{} {} the {}", name, name == "You" ? "win" : "wins", what);
}

std::string speed_name(int speed) {
  constexpr std::array<const char*, speed_count> names{"Slowest", "Slow", "Medium", "Fast",
                                                       "Fastest"};
  return names.at(static_cast<std::size_t>(speed - 1));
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
