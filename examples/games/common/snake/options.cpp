#include "common/snake/options.hpp"

#include <algorithm>
#include <cstddef>
#include <random>

#include "souiller/snake/pilots/pilot.hpp"
#include "souiller/snake/rules/start.hpp"

namespace common {
namespace {

template <class File>
void put_among(std::vector<File>& files, const File& file) {
  const auto found = std::find(files.begin(), files.end(), file);
  (found != files.end() ? *found : files.emplace_back()) = file;
}

}  // namespace

void offer(Options& options, const Maze& maze) {
  if (!maze.path.empty()) put_among(options.level_files, maze);
}

void offer(Options& options, const Recording& replay) { put_among(options.replay_files, replay); }

void choose(Options& options, const Maze& maze) {
  offer(options, maze);
  options.maze = maze;
  options.replay = {};
}

void choose(Options& options, const Recording& replay) {
  offer(options, replay);
  options.replay = replay;
}

std::vector<std::string_view> playable_placements() {
  std::vector<std::string_view> names{snake::Fair::name};
  for (const std::string_view name : snake::placement_names()) {
    if (name != snake::Fair::name && name != snake::Manual::name) names.push_back(name);
  }
  return names;
}

snake::Rules rules_for(const Options& options) {
  snake::Rules rules = options.game == Game::classic
                           ? snake::classic_rules()
                           : snake::souiller_rules(options.skill, options.timed);
  rules.wrap = options.wrap;
  return options.maze ? snake::on_level(rules, *options.maze.content) : rules;
}

Record record_for(const Options& options, std::uint64_t seed) {
  if (options.replay) return *options.replay.content;
  if (options.contest == Contest::solo)
    return History{snake::start(rules_for(options), seed, options.placement)};
  const int meals = snake::souiller_rules(options.skill).meals_per_dropping;
  if (options.contest == Contest::tour) return History{Tour{options.players, meals, seed}};
  const auto maze = options.maze ? std::optional{*options.maze.content} : std::nullopt;
  return History{
      Match{{maze, options.wrap, meals, options.players, options.rivals, options.rounds, seed}}};
}

std::chrono::milliseconds tick_period(int speed) {
  return speeds.at(static_cast<std::size_t>(speed - 1));
}

std::optional<std::string> pilot_objection(const Options& options) {
  try {
    if (!options.pilot.empty()) (void)snake::pilot_named(options.pilot, rules_for(options));
    return std::nullopt;
  } catch (const souiller::Error& error) {
    return error.what();
  }
}

void keep_a_fit_pilot(Options& options) {
  if (pilot_objection(options)) options.pilot = "survivor";
}

std::uint64_t next_seed(const Options& options) {
  return options.seed ? *options.seed : std::random_device{}() % 100'000'000;
}

}  // namespace common
