#pragma once

#include <algorithm>
#include <map>

#include <gmock/gmock.h>

#include "common/tiles/profile.hpp"
#include "scratch_folder.hpp"

namespace common {

/// Tile files in a folder of the test's own, with small built-in layouts.
class TileFiles : public testing::Test {
 protected:
  /// Two tiles, `gap` half tiles apart.
  static tiles::Layout two_tiles(const std::string& name, int gap = 2) {
    return {name, {{0, 0, 0}, {gap, 0, 0}}};
  }

  static tiles::Game won(int board, int seconds, int gap = 2) {
    tiles::Game game{two_tiles("pair", gap), board};
    game.add_time(std::chrono::seconds{seconds});
    game.play({0, 1});
    return game;
  }

  static void set_gap(tiles::Editor& editor, int gap) {
    editor.delete_tile(1);
    editor.add_tile({gap, 0});
  }

  LayoutShelf new_shelf() { return {folder.path, errors, built_in}; }

  /// The layouts as another program finds them: names and gaps, with a star for the default.
  std::string shelved() {
    const tiles::Editor editor = new_shelf().load();
    std::string text;
    for (std::size_t index = 0; index < editor.size(); ++index) {
      text += editor.at(index).name + ':' + std::to_string(editor.at(index).positions.at(1).x) +
              (index == editor.current_index() ? "* " : " ");
    }
    return text;
  }

  /// All but the locks, by their paths within the folder.
  [[nodiscard]] std::map<std::string, std::string> files() const {
    std::map<std::string, std::string> all;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator{os::to_path(folder.path)}) {
      if (!entry.is_regular_file() || entry.path().extension() == ".lock") continue;
      const std::string path = os::to_utf8(entry.path());
      std::string within = path.substr(folder.path.size() + 1);
      std::replace(within.begin(), within.end(), '\\', '/');
      all[within] = read_file(path);
    }
    return all;
  }

  ScratchFolder folder;
  ErrorLog errors;
  std::vector<tiles::Layout> built_in{two_tiles("a"), two_tiles("turtle"), two_tiles("c")};
  TileProfile profile{folder.path};
};

}  // namespace common
