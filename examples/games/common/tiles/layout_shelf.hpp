#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "common/storage/error_log.hpp"
#include "common/storage/files.hpp"
#include "common/tiles/json_files.hpp"
#include "souiller/tiles/formats/layout_text.hpp"
#include "souiller/tiles/play/editor.hpp"

namespace common {

/// The player's list of layouts. Only how it differs from the built-in ones is stored: a file for
/// each new or changed layout, and a LayoutList. Trouble is reported, not raised.
class LayoutShelf {
 public:
  /// `folder` is the programs' data folder, or empty if there is none.
  LayoutShelf(std::string folder, ErrorLog& errors,
              std::vector<tiles::Layout> built_in = tiles::layouts())
      : folder_(std::move(folder)), errors_(errors), built_in_(std::move(built_in)) {}

  [[nodiscard]] const std::vector<tiles::Layout>& built_in() const { return built_in_; }

  [[nodiscard]] tiles::Editor load();

  /// Whether the layout of this name is in a file that some Solitile has written.
  [[nodiscard]] bool is_ours(const std::string& name) const {
    return shelf_.contains(name) && shelf_.at(name).is_ours;
  }

  /// Stores what has changed since `load` or the last save, and marks the editor saved. What
  /// another program has stored meanwhile stays. If it returns false, no file has changed.
  bool save(tiles::Editor& editor);

 private:
  /// A layout as this program last read or wrote it. A built-in one has no file.
  struct Shelved {
    std::vector<tiles::TilePosition> positions;
    FileContent file{};
    bool is_ours = false;  ///< A file that we did not write is never replaced or removed.
  };
  using Shelf = std::map<std::string, Shelved>;

  [[nodiscard]] Shelf read_files(const std::vector<HiddenFile>& hidden);
  [[nodiscard]] Shelf shelve(const std::vector<tiles::Layout>& layouts) const;
  [[nodiscard]] LayoutList updated(LayoutList list, const tiles::Editor& editor) const;
  [[nodiscard]] const tiles::Layout* find_built_in(const std::string& name) const;
  void store(const tiles::Editor& editor);

  std::string folder_;
  ErrorLog& errors_;
  std::vector<tiles::Layout> built_in_;
  Shelf shelf_;
};

}  // namespace common
