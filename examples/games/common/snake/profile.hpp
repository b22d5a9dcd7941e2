// All that a snake client keeps between runs: settings, scores and the last game.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/snake/options.hpp"
#include "common/snake/scores.hpp"
#include "common/storage/files.hpp"

namespace common {

/// No function raises an error for trouble with a file: it leaves a message, and play goes on.
///
///     Profile profile{"vanix"};
///     auto flags = read_flags(program, arguments, profile);  // Loads it.
///     profile.save_options(options);                         // After a menu changed them.
///     if (profile.finish_game(options, session)) profile.name_score(ask(profile.last_name()));
///     for (const std::string& message : profile.take_messages()) show(message);
class Profile {
 public:
  /// Touches no file yet. `program` names the settings; scores and the last game are shared.
  explicit Profile(std::string program, std::string folder = data_folder());
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;
  ~Profile();

  [[nodiscard]] const std::string& folder() const;

  /// The saved options over `defaults`, with the folder's levels and replays on offer.
  [[nodiscard]] Options load(const Options& defaults);

  /// Tells what this run starts with, so that what flags chose is not saved.
  void begin_with(const Options& options);

  /// Saves what has changed since `begin_with` or the last call; with no change it does nothing.
  /// The seed, the pilot and the replay are never saved.
  void save_options(const Options& options);

  /// Reads the file, so don't call these for each frame. The first table is that of `options`, even
  /// if it is empty; the other modes that have scores follow.
  [[nodiscard]] std::vector<ScoreTable> tables(const Options& options);
  [[nodiscard]] std::int64_t high_score(const Options& options);

  /// Call it once, as soon as a game ends or is left. It keeps the game as the last one, and offers
  /// that in `options`. A high score is saved at once under `last_name()`, and its place (from 0)
  /// returned: then ask for the name. A pilot's game scores nothing, and a replay does nothing.
  std::optional<std::size_t> finish_game(Options& options, const snake::Session& session);

  /// Renames the high score of the last `finish_game`, and remembers the name.
  void name_score(std::string_view name);
  [[nodiscard]] std::string last_name() const;

  /// Tries once more to save whatever could not be saved. Call it before the program ends.
  void flush();

  /// What went wrong since the last call: one line each, safe to show, but maybe a long one.
  /// Those about files that the Options menu can't offer wait for a call `with_offers`.
  [[nodiscard]] std::vector<std::string> take_messages(bool with_offers = true);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace common
