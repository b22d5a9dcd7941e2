#include "common/snake/profile.hpp"

#include <algorithm>
#include <utility>

#include "common/snake/json_files.hpp"
#include "common/storage/error_log.hpp"
#include "common/storage/kept_file.hpp"
#include "common/strings.hpp"

namespace common {
namespace {

using Tables = std::vector<ScoreTable>;

Settings settings_of(const Options& options) {
  const bool built_in = options.maze && options.maze.path.empty();
  return {options.game,
          options.skill,
          options.timed,
          options.speed,
          options.wrap,
          std::string{options.placement.name()},
          built_in ? options.maze.content->name : "",
          options.maze.path};
}

/// The table of `empty`'s mode, which is added if it is new.
ScoreTable& table_like(Tables& tables, const ScoreTable& empty) {
  const auto found = std::find_if(tables.begin(), tables.end(), [&](const ScoreTable& table) {
    return table.mode == empty.mode;
  });
  return found != tables.end() ? *found : tables.emplace_back(empty);
}

/// Checks the last game before it is replaced, as every other file is checked.
std::string checked_replay(std::string_view text, const std::string& path) {
  const auto last = snake::try_verify(snake::replay_from_text(text, path));
  if (const auto* const error = std::get_if<souiller::Error>(&last)) {
    throw souiller::Error(path + ": " + error->what());
  }
  return {};
}

}  // namespace

struct Profile::Parts {
  std::string program;
  std::string folder;
  ErrorLog errors{};
  ErrorLog not_offered{};  ///< Why files in the levels and replays folders are not in the menu.
  Settings in_use{};       ///< What the options were at the last look, and the last name.

  std::optional<KeptFile<Settings>> settings{};  ///< From `load` on, which brings the defaults.
  KeptFile<Tables> scores = keep<Tables>(
      folder + "/snake-scores.json",
      {scores_from_text, [](const Tables& tables) { return to_text(tables); }, max_json_bytes});
  KeptFile<std::string> last_game = keep<std::string>(
      last_game_path(folder), {checked_replay, [](const std::string& text) { return text; }});

  /// The high score that awaits its name, in a table of its own.
  std::optional<ScoreTable> unnamed{};

  template <class Value>
  KeptFile<Value> keep(const std::string& path, typename KeptFile<Value>::Format format) {
    return {folder.empty() ? "" : path, std::move(format), errors.reporter()};
  }

  KeptFile<Settings>& settings_file(const Settings& defaults = {}) {
    const auto read = [defaults](std::string_view text, const std::string& path) {
      return settings_from_text(text, path, defaults);
    };
    if (!settings) {
      settings = keep<Settings>(
          folder + "/" + program + "-settings.json",
          {read, [](const Settings& value) { return to_text(value); }, max_json_bytes, defaults});
    }
    return *settings;
  }

  void offer_files(Options& options) {
    static_cast<void>(last_game.read());  // Sets a damaged one aside.
    if (const std::string path = last_game_path(folder); file_exists(path)) {
      errors.reporting([&] { offer(options, load_recording(path)); });
    }
    for (const std::string& path : files_in(folder + "/replays")) {
      not_offered.reporting([&] { offer(options, load_recording(path)); });
    }
    for (const std::string& path : files_in(folder + "/levels")) {
      not_offered.reporting([&] { offer(options, load_maze(path)); });
    }
  }
};

Profile::Profile(std::string program, std::string folder)
    : parts_(new Parts{std::move(program), std::move(folder)}) {}

Profile::~Profile() = default;

const std::string& Profile::folder() const { return parts_->folder; }

Options Profile::load(const Options& defaults) {
  const Settings saved = parts_->settings_file(settings_of(defaults)).read();
  parts_->in_use = saved;
  Options options = defaults;
  options.game = saved.game;
  options.skill = saved.skill;
  options.timed = saved.timed;
  options.speed = saved.speed;
  options.wrap = saved.wrap;
  options.placement = snake::Placement::named(saved.placement);
  for (const Maze& maze : built_in_mazes()) {
    if (maze.content->name == saved.maze) options.maze = maze;
  }

  if (folder().empty()) {
    parts_->errors.report("There is no home folder, so scores and settings last only for this run");
  } else {
    parts_->offer_files(options);
  }
  if (!saved.level.empty() &&
      !parts_->errors.reporting([&] { choose(options, load_maze(saved.level)); })) {
    save_options(options);  // Forgets the level, so that the message comes only once.
  }
  return options;
}

void Profile::begin_with(const Options& options) {
  std::string name = parts_->in_use.name;
  parts_->in_use = settings_of(options);
  parts_->in_use.name = std::move(name);
}

void Profile::save_options(const Options& options) {
  const Settings before = parts_->in_use;
  begin_with(options);
  if (parts_->in_use == before) return;
  parts_->settings_file().change([before, after = parts_->in_use](Settings& saved) {
    // Members that are given together are saved together.
    const auto take = [&](auto... members) {
      if (((before.*members != after.*members) || ...)) ((saved.*members = after.*members), ...);
    };
    take(&Settings::game);
    take(&Settings::skill);
    take(&Settings::timed);
    take(&Settings::speed);
    take(&Settings::wrap);
    take(&Settings::placement);
    take(&Settings::maze, &Settings::level);
  });
}

std::vector<ScoreTable> Profile::tables(const Options& options) {
  Tables all = parts_->scores.read();
  const ScoreTable own = empty_table(options);
  table_like(all, own).title = own.title;
  std::stable_partition(all.begin(), all.end(),
                        [&](const ScoreTable& table) { return table.mode == own.mode; });
  return all;
}

std::int64_t Profile::high_score(const Options& options) {
  const ScoreTable table = tables(options).front();
  return table.scores.empty() ? 0 : table.scores.front().points;
}

std::optional<std::size_t> Profile::finish_game(Options& options, const snake::Session& session) {
  parts_->unnamed.reset();
  if (session.shows_replay() || session.ticks_played() == 0) return std::nullopt;

  // The score goes first: it is the smaller, and the one that matters on a disk that is filling.
  const Score score{session.state().score(), player_name(last_name()), today()};
  std::optional<std::size_t> place;
  if (options.pilot.empty()) place = tables(options).front().place_for(score.points);
  if (place) {
    const ScoreTable empty = empty_table(options);
    parts_->scores.change([=](Tables& tables) { table_like(tables, empty).add(score); });
    parts_->unnamed = {empty.mode, empty.title, {score}};
  }

  if (session.ticks_recorded() < session.ticks_played()) {
    parts_->errors.report("The replay has only the first " +
                          std::to_string(snake::Replay::max_ticks) + " of this game's " +
                          std::to_string(session.ticks_played()) +
                          " moves, which is the most that a replay holds");
  }
  parts_->errors.reporting([&] {
    const auto replay = std::make_shared<const snake::Replay>(session.replay());
    parts_->last_game.replace(snake::to_text(*replay));
    offer(options,
          Recording{std::string{last_game_name}, absolute_path(last_game_path(folder())), replay});
  });
  return place;
}

void Profile::name_score(std::string_view name) {
  if (!parts_->unnamed) return;
  const ScoreTable entry = *std::exchange(parts_->unnamed, std::nullopt);
  const std::string plain = player_name(name);
  if (plain == entry.scores.front().name) return;
  parts_->scores.change([=](Tables& tables) {
    std::vector<Score>& scores = table_like(tables, entry).scores;
    const auto found = std::find(scores.rbegin(), scores.rend(), entry.scores.front());
    if (found != scores.rend()) found->name = plain;
  });
  parts_->in_use.name = plain;
  parts_->settings_file().change([=](Settings& saved) { saved.name = plain; });
}

void Profile::flush() {
  parts_->scores.flush();
  parts_->last_game.flush();
  if (parts_->settings) parts_->settings->flush();
}

std::string Profile::last_name() const { return parts_->in_use.name; }

std::vector<std::string> Profile::take_messages(bool with_offers) {
  if (with_offers) {
    for (const std::string& message : parts_->not_offered.take()) parts_->errors.report(message);
  }
  return parts_->errors.take();
}

}  // namespace common
