#include "common/snake/options.hpp"

#include <algorithm>
#include <cstddef>
#include <random>

#include "souiller/snake/pilots/pilot.hpp"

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

MatchRules match_rules_for(const Options& options, std::uint64_t seed) {
  const snake::Rules rules = rules_for({.skill = options.skill, .maze = options.maze});
  return {rules.width,     rules.height,   rules.walls,    options.wrap, rules.meals_per_dropping,
          options.players, options.rivals, options.rounds, seed};
}

void choose_match_like(Options& options, const MatchRules& rules) {
  options.arena = true;
  options.players = rules.players;
  options.rivals = rules.rivals;
  options.rounds = rules.rounds;
  options.wrap = rules.wrap;
  options.maze = {};
  for (const std::vector<Maze>& mazes : {built_in_mazes(), options.level_files}) {
    for (const Maze& maze : mazes) {
      if (maze.content->walls == rules.walls && maze.content->width == rules.width)
        options.maze = maze;
    }
  }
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
