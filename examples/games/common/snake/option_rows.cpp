#include "common/snake/option_rows.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>

#include <fmt/format.h>

#include "common/menu.hpp"
#include "common/snake/labels.hpp"
#include "common/storage/files.hpp"
#include "common/strings.hpp"
#include "souiller/snake/pilots/pilot.hpp"

namespace common {
namespace {

void change_game(Options& options, int step) {
  options.game =
      static_cast<Game>(cycled(static_cast<std::size_t>(options.game), step, game_names.size()));
  keep_a_fit_pilot(options);
}

/// Changes a number that goes from 1 to `Most`.
template <int Options::*Number, int Most>
void change_number(Options& options, int step) {
  options.*Number = cycled(options.*Number - 1, step, Most) + 1;
}

void change_wrap(Options& options, int /*step*/) {
  options.wrap = !options.wrap;
  keep_a_fit_pilot(options);
}

template <class Name>
Name beside(const std::vector<Name>& names, const typename std::vector<Name>::value_type& name,
            int step) {
  const auto index = std::find(names.begin(), names.end(), name) - names.begin();
  return names[cycled(static_cast<std::size_t>(index), step, names.size())];
}

void change_placement(Options& options, int step) {
  options.placement =
      snake::Placement::named(beside(playable_placements(), options.placement.name(), step));
}

void change_pilot(Options& options, int step) {
  std::vector<std::string_view> names = snake::pilot_names();
  names.emplace_back("");
  do {
    options.pilot = beside(names, options.pilot, step);
  } while (pilot_objection(options));
}

void change_maze(Options& options, int step) {
  std::vector<Maze> mazes = built_in_mazes();
  mazes.insert(mazes.end(), options.level_files.begin(), options.level_files.end());
  mazes.emplace_back();
  options.maze = beside(mazes, options.maze, step);
  keep_a_fit_pilot(options);
}

void change_replay(Options& options, int step) {
  std::vector<Recording> replays = options.replay_files;
  replays.emplace_back();
  options.replay = beside(replays, options.replay, step);
}

/// "Random" comes before 0 and after the largest seed.
void change_seed(Options& options, int step) {
  std::optional<std::uint64_t>& seed = options.seed;
  if (!seed) {
    if (step > 0) seed = 0;
  } else if (*seed == (step > 0 ? std::numeric_limits<std::uint64_t>::max() : 0)) {
    seed.reset();
  } else {
    seed = step > 0 ? *seed + 1 : *seed - 1;
  }
}

void type_seed(Options& options, char character) {
  const std::string digits = options.seed ? std::to_string(*options.seed) : "";
  if (character == '\b') {
    options.seed = whole_number<std::uint64_t>(digits.substr(0, digits.size() - 1));
  } else if (const auto longer = whole_number<std::uint64_t>(digits + character)) {
    options.seed = longer;
  }
}

void change_players(Options& options, int step) {
  change_number<&Options::players, max_players>(options, step);
  options.rivals = std::max(options.rivals, min_rivals(options.players));
}

void change_rivals(Options& options, int step) {
  const int least = min_rivals(options.players);
  options.rivals = cycled(options.rivals - least, step, max_rivals + 1 - least) + least;
}

std::string placement_help(const snake::Placement& placement) {
  if (placement == snake::Fair{}) return "Food appears at random, but only where it can be had.";
  if (placement == snake::Rejection{}) return "Any free cell, by the original's trial and error.";
  if (placement == snake::Scan{}) return "Any free cell, found by counting along the board.";
  if (placement == snake::Deferred{}) return "Any free cell. On a crowded board, food comes late.";
  return "Any free cell, even one that is out of reach.";
}

std::string pilot_help(const std::string& pilot) {
  if (pilot == "random") return "Watch any move that doesn't kill at once.";
  if (pilot == "greedy") return "Watch it head straight for the food.";
  if (pilot == "cycle") return "Watch it take one long way through every cell.";
  if (pilot == "shortcut") return "Watch it fill the board by the quickest safe ways.";
  if (pilot == "survivor") return "Watch it do its best under any rules.";
  return "You steer. To watch a pilot, choose one; Classic has more.";
}

std::string maze_help(const Maze& maze) {
  if (!maze) return "An open board. Files in the levels folder are offered here too.";
  const snake::Level& level = *maze.content;
  if (maze.path.empty())
    return fmt::format("A built-in maze of {} x {}.", level.width, level.height);
  return fmt::format("{} x {}, from {}.", level.width, level.height,
                     souiller::plain_text(file_name(maze.path), 40));
}

std::string replay_help(const Options& options) {
  if (options.replay) {
    return fmt::format("Watch its {} moves instead of playing.", ticks_of(*options.replay.content));
  }
  return options.replay_files.empty() ? "After a game, you can watch it again here."
                                      : "Choose a game to watch again.";
}

OptionRow speed_row(const Options& options) {
  constexpr std::array<const char*, speed_count> names{"Slowest", "Slow", "Medium", "Fast",
                                                       "Fastest"};
  return {"Speed", names.at(static_cast<std::size_t>(options.speed - 1)),
          fmt::format("Speed {} of {}: a move every {} ms.", options.speed, speed_count,
                      tick_period(options.speed).count()),
          change_number<&Options::speed, speed_count>};
}

OptionRow maze_row(const Options& options) {
  return {"Maze", options.maze ? options.maze.name : "None", maze_help(options.maze), change_maze};
}

}  // namespace

std::vector<OptionRow> option_rows(const Options& options) {
  return {
      {"Game", capitalised(game_names.at(static_cast<std::size_t>(options.game))),
       options.game == Game::classic ? "A small board, with no droppings and no timer."
                                     : "The snake leaves droppings, and they stay.",
       change_game},
      speed_row(options),
      {"Edges", options.wrap ? "Wrap" : "Walls",
       options.wrap ? "Each edge leads to the opposite one." : "The edge of the board is deadly.",
       change_wrap},
      {"Food", capitalised(options.placement.name()), placement_help(options.placement),
       change_placement},
      {"Seed", options.seed ? std::to_string(*options.seed) : "Random",
       options.seed ? "The same moves give the same game. Backspace erases."
                    : "Every game is new. Type a number to repeat one.",
       change_seed, type_seed},
      {"Player", options.pilot.empty() ? "You" : capitalised(options.pilot),
       pilot_help(options.pilot), change_pilot},
      maze_row(options),
      {"Replay", options.replay ? options.replay.name : "None", replay_help(options),
       change_replay},
  };
}

std::vector<OptionRow> contest_rows(const Options& options) {
  const bool tour = options.contest == Contest::tour;
  const char* const alone = tour ? "You alone." : "You alone, against pilots.";
  const OptionRow players{
      "Players", std::to_string(options.players),
      options.players == 1 ? alone : "Player 1 has WASD, and player 2 the arrows.", change_players};
  OptionRow skill{"Skill", std::to_string(options.skill),
                  describe_skill({.skill = options.skill, .timed = false}),
                  change_number<&Options::skill, skill_count>};
  if (tour) return {players, skill, speed_row(options)};
  skill.help += options.skill == 1 ? " Rivals only chase food." : " Rivals look ahead.";
  return {
      players,
      {"Rivals", std::to_string(options.rivals), "The snakes that pilots steer.", change_rivals},
      skill,
      {"Rounds", std::to_string(options.rounds), "It ends sooner once a lead can't be caught up.",
       change_number<&Options::rounds, max_rounds>},
      maze_row(options)};
}

}  // namespace common
