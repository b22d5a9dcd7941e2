#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/storage/error_log.hpp"
#include "souiller/tiles/rules/game.hpp"

namespace common {

namespace tiles = souiller::tiles;

inline constexpr std::size_t max_board_name_characters = 40;

struct SavedBoard {
  std::string name;  ///< Safe to show.
  tiles::Game game;
  std::string path;
};

/// Games under names of the player's choosing, a file for each. Trouble is reported, not raised.
class SavedBoards {
 public:
  enum class Outcome : std::uint8_t { saved, name_taken, failed };

  /// `folder` is the one for the files, or empty if there is none.
  SavedBoards(std::string folder, ErrorLog& errors) : folder_(std::move(folder)), errors_(errors) {}

  /// Reads them all, and gives them by name.
  [[nodiscard]] std::vector<SavedBoard> list();

  /// A file from a later release is never overwritten.
  Outcome save(std::string_view name, const tiles::Game& game, bool overwrite);

  /// Returns whether its file is gone.
  bool remove(const SavedBoard& board);

 private:
  std::string folder_;
  ErrorLog& errors_;
};

}  // namespace common
