// All that the tile client keeps between runs.
#pragma once

#include <cstddef>
#include <optional>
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
  /// Returns its place, from 0. If that board was the unfinished game, there is now none.
  std::optional<std::size_t> record_win(const tiles::Game& game);

  /// The game that was last left before its end. Reads the file.
  [[nodiscard]] std::optional<tiles::Game> unfinished_game();
  void keep_unfinished_game(const tiles::Game& game) { last_board_.replace(game); }
  [[nodiscard]] bool unfinished_game_is_saved() const { return last_board_.is_saved(); }

  /// If an earlier run was cut off, this makes its edits again, and returns its game.
  [[nodiscard]] std::optional<tiles::Game> recover(tiles::Editor& editor);
  void keep_in_hand(Unfinished unfinished);

  /// Tries once more to save what could not be. Call it before the program ends.
  void flush();

 private:
  LayoutShelf layouts_{folder_, errors_};
  SavedBoards boards_{folder_, errors_};
  KeptFile<TileSettings> settings_;
  KeptFile<std::vector<TimeTable>> times_;
  KeptFile<std::optional<tiles::Game>> last_board_;
  TileSettings in_use_;
};

}  // namespace common
