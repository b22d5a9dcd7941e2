#include "common/snake/profile.hpp"

#include <algorithm>
#include <utility>

#include "common/strings.hpp"

namespace common {
namespace {

/// Enters a game's score in the table `like`, and returns its place. To do so twice changes
/// nothing.
std::optional<std::size_t> enter(std::vector<ScoreTable>& all, const ScoreTable& like,
                                 const Score& score) {
  ScoreTable& table = table_like(all, {like.key, like.title});
  std::vector<Score>& scores = table.entries;
  auto own = std::find_if(scores.begin(), scores.end(),
                          [&](const Score& other) { return score.is_like(other); });
  // A game from an autosave of version 1 knows its earlier entry only by its content.
  if (own == scores.end() && !like.entries.empty() && like.entries[0].game_id == 0)
    own = std::find(scores.begin(), scores.end(), like.entries[0]);
  if (own != scores.end()) own->game_id = score.game_id;
  if (own == scores.end() || own->points != score.points) return table.add(score);
  *own = score;
  return static_cast<std::size_t>(own - scores.begin());
}

}  // namespace

Profile::Profile(std::string program, std::string folder)
    : BasicProfile(std::move(program), std::move(folder)),
      scores_(json_file("snake-scores.json", scores_from_text)) {
  for (const LastFile& last : last_files) last_.push_back(replay_file(path_of(last.file)));
}

KeptFile<std::optional<Record>> Profile::replay_file(const std::string& path) {
  const auto write = [](const std::optional<Record>& record) { return to_text(record.value()); };
  return {path, {record_from_text, write, souiller::max_text_bytes, {}}, errors_};
}

KeptFile<Settings>& Profile::settings_file(const Settings& defaults) {
  const auto read = [defaults](std::string_view text, const std::string& path) {
    return settings_from_text(text, path, defaults);
  };
  if (!settings_) settings_ = json_file(program_ + "-settings.json", read, defaults);
  return *settings_;
}

void Profile::offer_files(Options& options) {
  for (const LastFile& last : last_files) {
    const std::string path = last.path_in(folder_);
    if (const auto record = replay_file(path).read()) offer(options, recording_of(*record, path));
  }
  for (const std::string& path : files_in(path_of("replays"))) {
    not_offered_.reporting([&] { offer(options, load_recording(path)); });
  }
  for (const std::string& path : files_in(path_of("levels"))) {
    not_offered_.reporting([&] { offer(options, load_maze(path)); });
  }
}

void Profile::report_files_not_offered() {
  for (const std::string& message : not_offered_.take()) errors_.report(message);
}

Options Profile::load(const Options& defaults) {
  in_use_ = settings_file({defaults}).read();
  Options options = in_use_.options;
  const std::string level = options.maze.path;
  if (!level.empty()) options.maze = {};
  if (folder_.empty())
    errors_.report("There is no home folder, so scores and settings last only for this run");
  offer_files(options);
  if (!level.empty() && !errors_.reporting([&] { choose(options, load_maze(level)); })) {
    save_options(options);  // Forgets the level, so that the message comes only once.
  }
  return options;
}

void Profile::begin_with(const Options& options) { in_use_.options = options; }

void Profile::save_options(const Options& options) {
  const Options before = std::exchange(in_use_.options, options);
  if (to_text(Settings{options}) == to_text(Settings{before})) return;
  settings_file().change([before, options](Settings& saved) {
    const auto take = [&](auto... members) {
      take_change(saved.options, before, options, members...);
    };
    take(&Options::game);
    take(&Options::skill);
    take(&Options::timed);
    take(&Options::speed);
    take(&Options::wrap);
    take(&Options::placement);
    take(&Options::maze);
    take(&Options::players, &Options::rivals);
    take(&Options::rounds);
  });
}

void Profile::save_score(const ScoreTable& table, const Score& score) {
  enter(unsaved_.scores, table, score);
  scores_.change([table, score](std::vector<ScoreTable>& all) { enter(all, table, score); });
}

void Profile::save_replay(const Record& record) {
  last_[record.index()].replace(record);
  std::erase_if(unsaved_.replays, [&](const Record& old) { return old.index() == record.index(); });
  unsaved_.replays.push_back(record);
}

std::optional<std::size_t> Profile::record_game(Options& options, Play& play) {
  const Progress progress = play.progress();
  if (progress.is_replay || progress.ticks_played == 0) return std::nullopt;

  // The score goes first: it is the smaller, and the one that matters on a disk that is filling.
  std::optional<std::size_t> place;
  const std::int64_t points = play.report().points.value_or(0);
  if (points > 0 && !play.mode.by_pilot) {
    const Score score{points, player_name(last_name()), today(), play.mode.id};
    std::vector<ScoreTable> trial = scores_.read();
    place = enter(trial, play.mode.table, score);
    if (place) save_score(play.mode.table, score);
    play.mode.table.entries.assign(place ? 1 : 0, score);
  }

  if (progress.ticks_played > max_saved_turns) {
    errors_.report("The replay has only the first " + std::to_string(max_saved_turns) +
                   " of this game's " + std::to_string(progress.ticks_played) +
                   " moves, which is the most that a replay holds");
  }
  errors_.reporting([&] {
    const Record record = play.record();
    save_replay(record);
    offer(options, recording_of(record, folder_ + '/' + last_files.at(record.index()).file));
  });
  return place;
}

void Profile::name_score(const Play& play, std::string_view name) {
  const std::string plain = player_name(name);
  if (play.mode.table.entries.empty() || plain == play.mode.table.entries[0].name) return;
  Score score = play.mode.table.entries[0];
  score.name = plain;
  save_score(play.mode.table, score);
  keep_unfinished(unsaved_.game);
  in_use_.name = plain;
  settings_file().change([=](Settings& saved) { saved.name = plain; });
}

std::optional<Play> Profile::recover(const Options& options) {
  autosave_.recover([&](std::string_view text, const std::string& path) {
    Unsaved left = unfinished_from_text(text, path);
    // An older copy of the same game is dropped, and any other waits for a later start.
    if (left.game && !left.game->matches_flags(options)) {
      has_waiting_game_ = true;
      return false;
    }
    if (left.game && unsaved_.game && left.game->mode.id != unsaved_.game->mode.id) return false;
    if (!unsaved_.game) unsaved_.game = std::move(left.game);
    for (const ScoreTable& table : left.scores) {
      for (const Score& score : table.entries) save_score(table, score);
    }
    for (const Record& replay : left.replays) save_replay(replay);
    return true;
  });
  if (!unsaved_.scores.empty() || !unsaved_.replays.empty()) keep_unfinished(unsaved_.game);
  return unsaved_.game;
}

void Profile::keep_unfinished(std::optional<Play> play) {
  unsaved_.game = std::move(play);
  if (scores_.is_saved()) unsaved_.scores.clear();
  std::erase_if(unsaved_.replays, [&](const Record& one) { return last_[one.index()].is_saved(); });
  if (!unsaved_.game && unsaved_.scores.empty() && unsaved_.replays.empty())
    return autosave_.clear();
  autosave_.save([unsaved = unsaved_] { return to_text(unsaved); });
}

void Profile::save_files() {
  scores_.flush();
  for (auto& last : last_) last.flush();
  if (settings_) settings_->flush();
}

Profile::Backlog Profile::backlog() const {
  Backlog left{.settings_failure = settings_ ? settings_->failure() : ""};
  const bool replays_are_saved =
      std::all_of(last_.begin(), last_.end(), [](const auto& last) { return last.is_saved(); });
  left.files_are_saved = scores_.is_saved() && replays_are_saved && left.settings_failure.empty();
  if (unsaved_.game) left.autosaved.emplace_back("your game");
  if (!scores_.is_saved()) left.autosaved.emplace_back("your score");
  if (!replays_are_saved) left.autosaved.emplace_back("the replay");
  return left;
}

}  // namespace common
