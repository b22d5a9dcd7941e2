#pragma once

#include <deque>
#include <optional>
#include <string>

#include "common/sound.hpp"
#include "common/tiles/flags.hpp"
#include "sdl/solitile/dialog.hpp"
#include "souiller/tiles/play/session.hpp"

namespace solitile {

namespace tiles = souiller::tiles;

/// The game on the table, and what is known of it.
struct Board {
  struct Victory {
    std::string result;
    std::chrono::nanoseconds age{};
  };

  tiles::Session session;
  std::string name{};                          ///< What it was last saved or loaded as.
  std::optional<tiles::State> on_file{};       ///< Where it stood then.
  std::optional<tiles::State> dismissed_at{};  ///< Where the notice of no moves was closed.
  std::optional<Victory> victory{};
  bool from_elsewhere = false;  ///< Whether its layout may be missing from the editor.
};

/// What the two screens and their dialogs share, and what they all do with it.
struct Desk {
  Desk(const common::TileOptions& options, common::TileProfile& kept_in);

  [[nodiscard]] tiles::Game deal(const tiles::Layout& layout, std::optional<int> number = {}) const;
  void start(const tiles::Game& game);
  void play_layout(std::size_t index);
  void open_file(const common::TileFile& file, std::optional<int> number = {});

  /// The game is about to go. If that would lose any moves, this keeps it and adds to the message.
  void leave_game();
  void begin_edit();

  /// Saves the layouts. Those that are unfinished stay as a draft.
  bool save_changes();

  /// Ends the program, after an offer to save any edits or keep them as a draft.
  void exit();

  /// Ends the program, and keeps any edits as a draft. If something can't be saved, it asks first.
  void finish();

  /// Saves the game and the edits in the background, for the next start.
  void autosave() const;

  common::TileProfile& profile;
  common::TileSettings settings = profile.load_settings();
  bool solvable;
  tiles::Editor editor;  ///< Also the list to play from, so edits outlast the editing.
  std::optional<common::Edits> kept_draft;  ///< What an earlier run or a save left unsaved.
  Board board;
  Dialogs dialogs;

  bool editing = false;
  bool shows_help = true;
  bool finished = false;

  std::string message;
  std::deque<std::string> errors;  ///< The first shows until the player does something.
  std::optional<common::Sound> sound;
};

}  // namespace solitile
