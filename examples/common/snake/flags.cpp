#include "common/snake/flags.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <vector>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "common/snake/headless.hpp"
#include "common/snake/profile.hpp"

namespace common {
namespace {

using Names = std::vector<std::string>;

[[noreturn]] void refuse(const std::string& flag, const std::string& value,
                         const std::string& wanted) {
  throw CLI::ValidationError(fmt::format("{} takes {}, not \"{}\"", flag, wanted, value));
}

/// "a, b or c"
std::string listed(const Names& names) {
  std::string text = names.front();
  for (std::size_t index = 1; index < names.size(); ++index) {
    text += (index + 1 < names.size() ? ", " : " or ") + names[index];
  }
  return text;
}

Names numbers_up_to(int last) {
  Names names;
  for (int number = 1; number <= last; ++number) names.push_back(std::to_string(number));
  return names;
}

/// Adds a flag that takes one of `names`. `choose` gets the index of the one given.
CLI::Option* add_choice(CLI::App& app, const std::string& flag, const std::string& help,
                        const Names& names, const std::string& by_default,
                        const std::function<void(int)>& choose) {
  const auto read = [=](const std::string& value) {
    const auto found = std::find(names.begin(), names.end(), value);
    if (found == names.end()) refuse(flag, value, listed(names));
    choose(static_cast<int>(found - names.begin()));
  };
  return app.add_option_function<std::string>(
      flag, read, fmt::format("{}: {} (default: {})", help, listed(names), by_default));
}

/// Adds two flags that exclude each other, and set and clear `value`.
void add_switch(CLI::App& app, bool& value, const std::string& on, const std::string& on_help,
                const std::string& off, const std::string& off_help) {
  const auto add = [&](const std::string& flag, const std::string& help, bool sets) {
    const auto set = [&value, sets] { value = sets; };
    return app.add_flag_callback(flag, set, help + (value == sets ? " (default)" : ""))
        ->disable_flag_override()
        ->option_text(" ");  // Or the help would say "Excludes" each time.
  };
  CLI::Option* const first = add(on, on_help, true);
  add(off, off_help, false)->excludes(first);
}

void add_flags(CLI::App& app, Options& options) {
  add_choice(app, "--game", "The rules", {game_names.begin(), game_names.end()},
             std::string{game_names.at(static_cast<std::size_t>(options.game))},
             [&](int index) { options.game = static_cast<Game>(index); })
      ->option_text("NAME");
  add_choice(app, "--skill", "More droppings, less time", numbers_up_to(skill_count),
             std::to_string(options.skill), [&](int index) { options.skill = index + 1; })
      ->option_text("N");
  add_switch(app, options.timed, "--timed", "The snake starves if a meal takes too long",
             "--untimed", "The snake never starves");
  add_choice(app, "--speed", "From slow to fast", numbers_up_to(speed_count),
             std::to_string(options.speed), [&](int index) { options.speed = index + 1; })
      ->option_text("N");
  add_switch(app, options.wrap, "--wrap", "Each edge leads to the opposite one", "--no-wrap",
             "The edges are walls");

  const std::vector<std::string_view> placements = playable_placements();
  add_choice(app, "--placement", "Food", {placements.begin(), placements.end()},
             std::string{options.placement.name()},
             [&options, placements](int index) {
               options.placement =
                   snake::Placement::named(placements[static_cast<std::size_t>(index)]);
             })
      ->option_text("NAME");

  const std::vector<std::string_view> pilots = snake::pilot_names();
  add_choice(
      app, "--pilot", "Watch", {pilots.begin(), pilots.end()}, "you play",
      [&options, pilots](int index) { options.pilot = pilots[static_cast<std::size_t>(index)]; })
      ->option_text("NAME");
  app.add_flag("--headless", options.headless,
               "Run a pilot or a replay at once, and print the last board")
      ->disable_flag_override();

  // Read as text, since CLI11 would take -1 for the largest seed, and 010 for 8.
  const auto set_seed = [&](const std::string& value) {
    options.seed = read_seed(value);
    if (options.seed) return;
    refuse("--seed", value,
           fmt::format("a whole number from 0 to {}", std::numeric_limits<std::uint64_t>::max()));
  };
  app.add_option_function<std::string>("--seed", set_seed,
                                       "The same moves give the same game (default: random)")
      ->option_text("N");
}

/// The files are read later, by `load_files`.
void add_file_flags(CLI::App& app, Options& options) {
  Names mazes{"none"};
  for (const Maze& maze : built_in_mazes()) mazes.push_back(maze.content->name);
  add_choice(app, "--maze", "Walls", mazes, "none", [&](int index) {
    options.maze = index == 0 ? Maze{} : built_in_mazes()[static_cast<std::size_t>(index - 1)];
  })->option_text("NAME");
  app.add_option("--level")
      ->description("Play a maze from a file in nSnake's format")
      ->excludes("--maze")
      ->option_text("FILE");
  app.add_option("--replay")->description("Watch a replay")->option_text("FILE");
  app.add_flag("--last-game")
      ->description("Watch the last game again")
      ->disable_flag_override()
      ->excludes("--replay")
      ->option_text(" ");
}

void load_files(const CLI::App& app, Options& options, const std::string& folder) {
  const auto path = [&](const char* flag) { return app.get_option(flag)->results().front(); };
  if (app.count("--level") > 0) choose(options, load_maze(path("--level")));
  if (app.count("--replay") > 0) choose(options, load_recording(path("--replay")));
  if (app.count("--last-game") == 0) return;
  if (folder.empty() || !file_exists(last_game_path(folder))) {
    throw souiller::Error("there is no last game yet: play one first");
  }
  choose(options, load_recording(last_game_path(folder)));
}

void refuse_flags_without_effect(const CLI::App& app, const Options& options) {
  if (app.count("--replay") + app.count("--last-game") > 0) {
    for (const char* const flag :
         {"--game", "--skill", "--timed", "--untimed", "--wrap", "--no-wrap", "--placement",
          "--pilot", "--seed", "--maze", "--level"}) {
      if (app.count(flag) == 0) continue;
      throw CLI::ValidationError(fmt::format("{} cannot change a replay", flag));
    }
  }
  if (options.game != Game::classic) return;
  for (const char* const flag : {"--skill", "--timed"}) {
    if (app.count(flag) == 0) continue;
    throw CLI::ValidationError(
        fmt::format("{} needs --game souiller: the classic game has no skills or timer", flag));
  }
}

/// `profile` may be null.
std::variant<Options, Exit> parse_flags(const ProgramInfo& program,
                                        std::span<const char* const> arguments, Profile* profile) {
  Options options = program.defaults;
  CLI::App app{program.summary, program.name};
  app.footer(program.keys);
  app.get_formatter()->column_width(20);
  app.set_help_flag("-h,--help", "Show this help");
  app.set_version_flag("--version", program.name + " " SOUILLER_VERSION, "Show the version");
  add_flags(app, options);
  add_file_flags(app, options);
  for (const Switch& own : program.switches) {
    app.add_flag_callback(
           own.flag, [&own] { *own.given = true; }, own.help)
        ->disable_flag_override();
  }
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
    if (profile != nullptr && !options.headless) {
      // Only now is it known that the settings are wanted. The flags go over them once more.
      options = profile->load(program.defaults);
      app.parse(static_cast<int>(arguments.size()), arguments.data());
    }
    refuse_flags_without_effect(app, options);
    load_files(app, options, profile != nullptr ? profile->folder() : data_folder());
    if (const auto objection = pilot_objection(options)) throw CLI::ValidationError(*objection);
  } catch (const CLI::CallForHelp&) {
    return Exit{0, app.help()};
  } catch (const CLI::CallForVersion&) {
    return Exit{0, app.version() + '\n'};
  } catch (const CLI::ParseError& error) {
    return Exit{2, fmt::format("{0}: {1}\nSee {0} --help.\n", program.name, error.what())};
  } catch (const souiller::Error& error) {
    return Exit{1, fmt::format("{}: {}\n", program.name, error.what())};
  }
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
