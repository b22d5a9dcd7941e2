#pragma once

#include <deque>
#include <optional>
#include <string>

#include "common/sound.hpp"
#include "common/tiles/flags.hpp"
#include "sdl/solitile/adviser.hpp"
#include "sdl/solitile/dialog.hpp"
#include "souiller/tiles/play/session.hpp"

namespace solitile {

/// How long the celebration goes on, so that a window left alone comes to rest.
inline constexpr std::chrono::seconds celebration_time{20};

/// Of the tiles that are still on the board, in their order.
[[nodiscard]] std::vector<tiles::TilePosition> positions_left(const tiles::State& state);

/// The game on the table, and what is known of it.
struct Board {
  struct Victory {
    std::string result;
    std::chrono::nanoseconds age{};
  };

  tiles::Session session;
  std::string name{};                      ///< What it was last saved or loaded as.
  std::optional<tiles::State> on_file{};   ///< Where it stood then.
  std::optional<tiles::State> stuck_at{};  ///< Where it has been said that no move is left.
  std::optional<Victory> victory{};
  bool from_elsewhere = false;  ///< Whether its layout may be missing from the editor.
};

/// What the two tables, their menus and the dialogs share, and what they all do with it.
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

  /// Enters the time of a game that has just been won. Marks a game whose board has had help.
  void note_result();

  [[nodiscard]] bool shows_game() const {
    return !shows_help && !editing && dialogs.top() == nullptr;
  }
  [[nodiscard]] bool celebrates() const {
    return shows_game() && board.victory && board.victory->age < celebration_time;
  }

  /// Saves the game and the edits in the background, for the next start.
  void autosave() const;

  common::TileProfile& profile;
  common::TileSettings settings = profile.load_settings();
  bool solvable;
  tiles::Editor editor;  ///< Also the list to play from, so edits outlast the editing.
  std::optional<common::Edits> kept_draft;  ///< What an earlier run or a save left unsaved.
  Board board;
  Dialogs dialogs;
  Adviser adviser;

  bool away = false;  ///< Whether another window has the focus.
  bool editing = false;
  bool shows_help = true;
  bool finished = false;

  std::string message;
  std::deque<std::string> errors;  ///< The first shows until the player does something.
  std::optional<common::Sound> sound;
};

}  // namespace solitile
