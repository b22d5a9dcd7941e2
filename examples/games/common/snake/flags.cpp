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

Names numbers_up_to(int last) {
  Names names;
  for (int number = 1; number <= last; ++number) names.push_back(std::to_string(number));
  return names;
}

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
  add_choice(line, "--game", "NAME", "The rules", {game_names.begin(), game_names.end()},
             std::string{game_names.at(static_cast<std::size_t>(options.game))},
             [&](int index) { options.game = static_cast<Game>(index); });
  add_choice(line, "--skill", "N", "More droppings, less time", numbers_up_to(skill_count),
             std::to_string(options.skill), [&](int index) { options.skill = index + 1; });
  add_switch(line, options.timed, "--timed", "The snake starves if a meal takes too long",
             "--untimed", "The snake never starves");
  add_choice(line, "--speed", "N", "From slow to fast", numbers_up_to(speed_count),
             std::to_string(options.speed), [&](int index) { options.speed = index + 1; });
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
  line.add_switch("--headless", "Run a pilot or a replay at once, and print the last board",
                  [&] { options.headless = true; });

  const auto set_seed = [&](const std::string& value) {
    options.seed = read_seed(value);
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
  line.add_switch("--last-game", "Watch the last game again");
  line.forbid_together("--last-game", "--replay");
}

void load_files(const CommandLine& line, Options& options, const std::string& folder) {
  if (line.has("--level")) choose(options, load_maze(line.value("--level")));
  if (line.has("--replay")) choose(options, load_recording(line.value("--replay")));
  if (!line.has("--last-game")) return;
  if (folder.empty() || !file_exists(last_game_path(folder))) {
    throw souiller::Error("there is no last game yet: play one first");
  }
  choose(options, load_recording(last_game_path(folder)));
}

void refuse_flags_without_effect(const CommandLine& line, const Options& options) {
  if (line.has("--replay") || line.has("--last-game")) {
    for (const char* const flag :
         {"--game", "--skill", "--timed", "--untimed", "--wrap", "--no-wrap", "--placement",
          "--pilot", "--seed", "--maze", "--level"}) {
      if (!line.has(flag)) continue;
      throw BadFlag(fmt::format("{} cannot change a replay", flag));
    }
  }
  if (options.game != Game::classic) return;
  for (const char* const flag : {"--skill", "--timed"}) {
    if (!line.has(flag)) continue;
    throw BadFlag(
        fmt::format("{} needs --game souiller: the classic game has no skills or timer", flag));
  }
}

/// `profile` may be null.
std::variant<Options, Exit> parse_flags(const ProgramInfo& program,
                                        std::span<const char* const> arguments, Profile* profile) {
  Options options = program.defaults;
  CommandLine line{program.name, program.summary, program.keys};
  add_flags(line, options);
  add_file_flags(line, options);
  for (const Switch& own : program.switches) {
    line.add_switch(own.flag, own.help, [&own] { *own.given = true; });
  }
  const std::optional<Exit> exit = line.attempt([&] {
    line.parse(arguments);
    if (profile != nullptr && !options.headless) {
      // Only now is it known that the settings are wanted. The flags go over them once more.
      options = profile->load(program.defaults);
      line.parse(arguments);
    }
    refuse_flags_without_effect(line, options);
    load_files(line, options, profile != nullptr ? profile->folder() : data_folder());
    if (const auto objection = pilot_objection(options)) throw BadFlag(*objection);
  });
  if (exit) return *exit;
  if (options.headless) return Exit{0, play_headless(options)};
  return options;
}

}  // namespace

std::variant<Options, Exit> read_flags(const ProgramInfo& program,
                                       std::span<const char* const> arguments) {
  return parse_flags(program, arguments, nullptr);
}

std::variant<Options, Exit> read_flags(const ProgramInfo& program,
                                       std::span<const char* const> arguments, Profile& profile) {
  std::variant<Options, Exit> result = parse_flags(program, arguments, &profile);
  if (auto* const exit = std::get_if<Exit>(&result)) {
    // No screen will show these.
    for (const std::string& message : profile.take_messages()) {
      exit->text += fmt::format("{}: {}\n", program.name, message);
    }
  } else {
    profile.begin_with(std::get<Options>(result));
  }
  return result;
}

}  // namespace common
