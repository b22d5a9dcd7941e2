// What Solitile keeps for its next start. docs/games/data-folder.md describes the file.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "souiller/tiles/play/editor.hpp"
#include "souiller/tiles/rules/game.hpp"

namespace common {

namespace tiles = souiller::tiles;

/// How an editor's list differs from its last save.
struct Edits {
  struct Change {
    std::size_t index;
    tiles::Draft draft;

    friend bool operator==(const Change&, const Change&) = default;
  };

  /// The saved layouts that were deleted, renamed or changed, as they were. One that has no tiles
  /// is from version 1, which gives only names.
  std::vector<Change> removed{};
  std::vector<Change> added{};  ///< In the order of the list.
  std::string current{};

  friend bool operator==(const Edits&, const Edits&) = default;
};

/// Nothing if all is saved.
[[nodiscard]] std::optional<Edits> unsaved_edits(const tiles::Editor& editor);

/// Makes the edits again, as one change. What another program has saved meanwhile stays: if it has
/// taken the name of an edited layout, that gets a number. An edit that is saved already is
/// skipped.
void redo_edits(const Edits& edits, tiles::Editor& editor);

/// Takes out each layout that can't be saved, or puts its last saved version in its place. If that
/// would leave no reason to save, it leaves the list as it is and returns false.
bool set_drafts_aside(tiles::Editor& editor);

struct Unfinished {
  std::optional<tiles::Game> game{};
  std::optional<Edits> edits{};
  bool editing = false;
  std::vector<tiles::Game> unsaved_games{};  ///< Left or won, and not yet in their own files.
  std::set<std::string> unsaved_help{};  ///< Boards that are not yet in the list of helped ones.
};

[[nodiscard]] Unfinished unfinished_tiles_from_text(std::string_view text, std::string_view source);
[[nodiscard]] std::string to_text(const Unfinished& unfinished);

}  // namespace common
