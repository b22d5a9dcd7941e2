#include "common/snake/flags.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <vector>

#include <fmt/format.h>

#include "common/snake/headless.hpp"
#include "common/snake/profile.hpp"
#include "common/strings.hpp"

namespace common {
namespace {

using Names = std::vector<std::string>;

/// These decide what is played. So does the speed, but that applies to a replay too.
const Names game_flags{"--game",    "--skill",     "--timed",  "--untimed", "--wrap",
                       "--no-wrap", "--placement", "--pilot",  "--seed",    "--maze",
                       "--level",   "--players",   "--rivals", "--rounds"};

/// Adds a flag that takes one of `names`. `choose` gets the index of the one given.
void add_choice(CommandLine& line, const std::string& flag, const std::string& placeholder,
                const std::string& help, const Names& names, const std::string& by_default,
                const std::function<void(int)>& choose) {
  const auto read = [=](const std::string& value) {
    const auto found = std::find(names.begin(), names.end(), value);
    if (found == names.end()) throw BadFlag(flag, value, listed(names));
    choose(static_cast<int>(found - names.begin()));
  };
  line.add_value(flag, placeholder,
                 fmt::format("{}: {} (default: {})", help, listed(names), by_default), read);
}

void add_number(CommandLine& line, const std::string& flag, const std::string& help, int& value,
                int least, int most) {
  Names names;
  for (int number = least; number <= most; ++number) names.push_back(std::to_string(number));
  add_choice(line, flag, "N", help, names, std::to_string(value),
             [&value, least](int index) { value = least + index; });
}

/// Adds two flags that exclude each other, and set and clear `value`.
void add_switch(CommandLine& line, bool& value, const std::string& on, const std::string& on_help,
                const std::string& off, const std::string& off_help) {
  const auto add = [&](const std::string& flag, const std::string& help, bool sets) {
    line.add_switch(flag, help + (value == sets ? " (default)" : ""),
                    [&value, sets] { value = sets; });
  };
  add(on, on_help, true);
  add(off, off_help, false);
  line.forbid_together(off, on);
}

void add_flags(CommandLine& line, Options& options) {
  Names games{game_names.begin(), game_names.end()};
  games.insert(games.end(), {"arena", "tour"});
  add_choice(line, "--game", "NAME", "The rules", games,
             games.at(static_cast<std::size_t>(options.game)), [&](int index) {
               options.contest = static_cast<Contest>(std::max(index - 1, 0));
               if (options.contest == Contest::solo) options.game = static_cast<Game>(index);
             });
  add_number(line, "--skill", "More droppings, less time", options.skill, 1, skill_count);
  add_switch(line, options.timed, "--timed", "The snake starves if a meal takes too long",
             "--untimed", "The snake never starves");
  add_number(line, "--speed", "From slow to fast", options.speed, 1, speed_count);
  add_switch(line, options.wrap, "--wrap", "Each edge leads to the opposite one", "--no-wrap",
             "The edges are walls");

  const std::vector<std::string_view> placements = playable_placements();
  add_choice(line, "--placement", "NAME", "Food", {placements.begin(), placements.end()},
             std::string{options.placement.name()}, [&options, placements](int index) {
               options.placement =
                   snake::Placement::named(placements[static_cast<std::size_t>(index)]);
             });

  const std::vector<std::string_view> pilots = snake::pilot_names();
  add_choice(
      line, "--pilot", "NAME", "Watch", {pilots.begin(), pilots.end()}, "you play",
      [&options, pilots](int index) { options.pilot = pilots[static_cast<std::size_t>(index)]; });
  add_number(line, "--players", "People in the arena or on the tour", options.players, 1,
             max_players);
  add_number(line, "--rivals", "Pilots in the arena", options.rivals, 0, max_rivals);
  add_number(line, "--rounds", "In the arena", options.rounds, 1, max_rounds);
  line.add_switch("--headless", "Run a pilot or a replay at once, and print the last board",
                  [&] { options.headless = true; });

  const auto set_seed = [&](const std::string& value) {
    options.seed = whole_number<std::uint64_t>(value);
    if (options.seed) return;
    throw BadFlag(
        "--seed", value,
        fmt::format("a whole number from 0 to {}", std::numeric_limits<std::uint64_t>::max()));
  };
  line.add_value("--seed", "N", "The same moves give the same game (default: random)", set_seed);
}

/// The files are read later, by `load_files`.
void add_file_flags(CommandLine& line, Options& options) {
  Names mazes{"none"};
  for (const Maze& maze : built_in_mazes()) mazes.push_back(maze.content->name);
  add_choice(line, "--maze", "NAME", "Walls", mazes, "none", [&](int index) {
    options.maze = index == 0 ? Maze{} : built_in_mazes()[static_cast<std::size_t>(index - 1)];
  });
  line.add_value("--level", "FILE", "Play a maze from a file in nSnake's format");
  line.forbid_together("--level", "--maze");
  line.add_value("--replay", "FILE", "Watch a replay");
  std::vector<const char*> replay_flags{"--replay"};
  for (const LastFile& last : last_files) {
    line.add_switch(last.flag, fmt::format("Watch the {} again", lower_case(last.name)));
    for (const char* const other : replay_flags) line.forbid_together(last.flag, other);
    replay_flags.push_back(last.flag);
  }
}

void load_files(const CommandLine& line, Options& options, const std::string& folder) {
  if (line.has("--level")) choose(options, load_maze(line.value("--level")));
  if (line.has("--replay")) choose(options, load_recording(line.value("--replay")));
  for (const LastFile& last : last_files) {
    if (!line.has(last.flag)) continue;
    const std::string path = last.path_in(folder);
    if (path.empty())
      throw souiller::Error("there is no " + lower_case(last.name) + " yet: play one first");
    choose(options, load_recording(path));
  }
}

void refuse_flags_without_effect(const CommandLine& line, const Options& options) {
  const auto refuse = [&](const Names& flags, const char* reason) {
    for (const std::string& flag : flags) {
      if (line.has(flag)) throw BadFlag(fmt::format("{} {}", flag, reason));
    }
  };
  const auto is_given = [&](const LastFile& last) { return line.has(last.flag); };
  if (line.has("--replay") || std::any_of(last_files.begin(), last_files.end(), is_given))
    return refuse(game_flags, "cannot change a replay");
  if (options.contest == Contest::match)
    return refuse({"--timed", "--untimed", "--placement", "--pilot"}, "has no effect in the arena");
  refuse({"--rivals", "--rounds"}, "needs --game arena");
  if (options.contest == Contest::tour) {
    refuse({"--headless", "--pilot"}, "cannot play the tour, which has no pilot");
    return refuse(
        {"--timed", "--untimed", "--placement", "--wrap", "--no-wrap", "--maze", "--level"},
        "has no effect on the tour");
  }
  refuse({"--players"}, "needs --game arena or --game tour");
  if (options.game != Game::classic) return;
  refuse({"--skill", "--timed"}, "needs --game souiller: the classic game has no skills or timer");
}

}  // namespace

std::variant<Options, Exit> read_flags(const ProgramInfo& program,
                                       std::span<const char* const> arguments, Profile& profile) {
  Options options = program.defaults;
  CommandLine line{program.name, program.summary, program.keys};
  add_flags(line, options);
  add_file_flags(line, options);
  for (const Switch& own : program.switches) {
    line.add_switch(own.flag, own.help, [&own] { *own.given = true; });
  }
  std::optional<Exit> exit = line.attempt([&] {
    line.parse(arguments);
    if (!options.headless) {
      // Only now is it known that the settings are wanted. The flags go over them once more.
      options = profile.load(program.defaults);
      line.parse(arguments);
    }
    refuse_flags_without_effect(line, options);
    load_files(line, options, profile.folder());
    if (const auto objection = pilot_objection(options)) throw BadFlag(*objection);
    if (!line.has("--rivals"))
      options.rivals = std::max(options.rivals, min_rivals(options.players));
    if (options.rivals < min_rivals(options.players)) throw BadFlag("--rivals 0 needs --players 2");
    if (options.contest == Contest::match) static_cast<void>(record_for(options, 0));
    if (line.has("--speed")) options.flagged = Options::Flagged::speed;
    for (const std::string& flag : game_flags) {
      if (line.has(flag)) options.flagged = Options::Flagged::game;
    }
  });
  if (!exit && options.headless) exit = Exit{0, play_headless(options)};
  if (!exit) {
    profile.begin_with(options);
    return options;
  }
  // No screen will show these.
  profile.report_files_not_offered();
  for (const std::string& message : profile.take_messages()) {
    exit->text += fmt::format("{}: {}\n", program.name, message);
  }
  return *exit;
}

}  // namespace common
