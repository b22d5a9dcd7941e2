#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/basic_profile.hpp"
#include "common/snake/json_files.hpp"

namespace common {

/// All that a snake client keeps between runs: settings, scores, and the last and unfinished games.
class Profile : public BasicProfile {
 public:
  /// `program` names the settings and the unfinished game. The rest is shared.
  explicit Profile(std::string program, std::string folder = data_folder());

  /// The saved options over `defaults`, with the folder's levels and replays on offer.
  [[nodiscard]] Options load(const Options& defaults);

  /// Leaves a message for each file in the levels and replays folders that is not on offer.
  void report_files_not_offered();

  /// Tells what this run starts with, so that what flags chose is not saved.
  void begin_with(const Options& options);

  /// Saves what has changed since `begin_with` or the last call; with no change it does nothing.
  /// The seed, the pilot and the replay are never saved.
  void save_options(const Options& options);

  /// Reads the file, so don't call it for each frame.
  [[nodiscard]] std::vector<ScoreTable> tables(const ScoreTable& first) {
    return beginning_with(scores_.read(), first);
  }

  /// Call it as soon as a game ends, is left or is cut off. It keeps the game as the last one, and
  /// offers that in `options`. A high score is saved at once under `last_name()`, in place of any
  /// that this game had before, and its place (from 0) is returned. A pilot's game scores nothing.
  std::optional<std::size_t> record_game(Options& options, Play& play);

  /// Renames the high score of that game, and remembers the name.
  void name_score(const Play& play, std::string_view name);
  [[nodiscard]] const std::string& last_name() const { return in_use_.name; }

  /// Gives the game that was last cut off, and saves what earlier runs could not. A game that
  /// does not agree with the flags behind these options waits for a later run.
  [[nodiscard]] std::optional<Play> recover(const Options& options = {});
  [[nodiscard]] bool has_waiting_game() const { return has_waiting_game_; }

  /// Autosaves the game in progress, or that there is none. Scores and replays that could not be
  /// saved stay in the autosave until they are.
  void keep_unfinished(std::optional<Play> play);

 private:
  void save_files() override;
  void retry_autosave() override { keep_unfinished(unsaved_.game); }
  [[nodiscard]] Backlog backlog() const override;

  KeptFile<Settings>& settings_file(const Settings& defaults = {});
  KeptFile<std::optional<Record>> replay_file(const std::string& path);
  void offer_files(Options& options);
  void save_score(const ScoreTable& table, const Score& score);
  void save_replay(const Record& record);

  ErrorLog not_offered_;
  Settings in_use_;  ///< What the options were at the last look, and the last name.
  std::optional<KeptFile<Settings>> settings_;  ///< From `load` on, which brings the defaults.
  KeptFile<std::vector<ScoreTable>> scores_;
  std::vector<KeptFile<std::optional<Record>>> last_;  ///< One for each of `last_files`.
  Unsaved unsaved_;
  bool has_waiting_game_ = false;
};

}  // namespace common
