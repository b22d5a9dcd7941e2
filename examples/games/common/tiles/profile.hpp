// All that the tile client keeps between runs.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/basic_profile.hpp"
#include "common/tiles/json_files.hpp"
#include "common/tiles/layout_shelf.hpp"
#include "common/tiles/saved_boards.hpp"
#include "common/tiles/unfinished.hpp"

namespace common {

class TileProfile : public BasicProfile {
 public:
  explicit TileProfile(const std::string& folder = data_folder());

  [[nodiscard]] LayoutShelf& layouts() { return layouts_; }
  [[nodiscard]] SavedBoards& boards() { return boards_; }

  [[nodiscard]] TileSettings load_settings();

  /// Saves those that have changed since `load_settings` or the last call.
  void save_settings(const TileSettings& settings);

  /// Reads the file, so don't call it for each frame.
  [[nodiscard]] std::vector<TimeTable> best_times() { return times_.read(); }

  /// Enters a game's time if it is won, has a board number and is among its layout's best.
  /// Returns its place, from 0. Games that were left unfinished on that board are dropped.
  std::optional<std::size_t> record_win(const tiles::Game& game);

  /// Whether this game or any other on its board has had help. If this one has, that is saved.
  [[nodiscard]] bool had_help(const tiles::Game& game);

  /// The game that was last left before its end. Reads the file.
  [[nodiscard]] std::optional<tiles::Game> unfinished_game();

  /// All that can be loaded: the `unfinished_game`, which has no path, then the saved boards, then
  /// those that were left. Reads them all.
  [[nodiscard]] std::vector<SavedBoard> all_boards();

  /// Returns whether it is gone.
  bool delete_board(const SavedBoard& board);

  /// Keeps a game that leaves the table. One that is not won becomes the `unfinished_game`.
  void put_away(const tiles::Game& game);

  /// Makes the edits of earlier runs again, and saves what they could not. Returns the game that
  /// was last on a table, and puts away those of the others.
  [[nodiscard]] std::optional<tiles::Game> recover(tiles::Editor& editor);
  [[nodiscard]] bool was_editing() const { return unfinished_.editing; }

  /// Autosaves this, with any game, win or mark of help that could not be saved in its own file.
  void keep_unfinished(Unfinished unfinished);

 private:
  void save_files() override;
  void retry_autosave() override { keep_unfinished(unfinished_); }
  [[nodiscard]] Backlog backlog() const override;

  void mark_helped(std::set<std::string> keys);
  [[nodiscard]] std::set<std::string> helped_boards_in_files();
  void fill_in_removed(Edits& edits, const tiles::Editor& editor) const;
  void save_games();
  void save_as_last(const tiles::Game& game);
  void save_as_left(const tiles::Game& game);

  LayoutShelf layouts_{folder_, errors_};
  SavedBoards boards_{path_of("boards"), errors_};
  SavedBoards left_boards_{path_of("left-boards"), errors_};  ///< Before the last unfinished game.
  KeptFile<TileSettings> settings_;
  KeptFile<std::vector<TimeTable>> times_;
  KeptFile<HelpedBoards> helped_;
  KeptFile<std::optional<tiles::Game>> last_board_;
  TileSettings in_use_;
  Unfinished unfinished_;
};

}  // namespace common
