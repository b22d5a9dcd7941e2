// The tile game's JSON files. docs/games/data-folder.md describes them. Each reader raises
// `for_newer_version`, or an Error that names the file, the key or line, and the cause.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/tiles/best_times.hpp"

namespace common {

inline constexpr int back_colour_count = 64;

struct TileSettings {
  int colour = 2;  ///< Of the table, in the EGA palette.
  bool dim = false;
  bool two_clicks = false;

  friend bool operator==(const TileSettings&, const TileSettings&) = default;
};

/// A user's own file whose layout was changed, renamed or deleted in the editor. The file stays,
/// and is left out of the list for as long as it has this content.
struct HiddenFile {
  std::string name;
  std::string checksum;

  friend bool operator==(const HiddenFile&, const HiddenFile&) = default;
};

/// What the layouts' own files can't say. The strings are layouts' names.
struct LayoutList {
  std::string default_name{};
  std::vector<std::string> order{};
  std::vector<std::string> deleted{};  ///< Built-in ones.
  std::vector<HiddenFile> hidden{};

  friend bool operator==(const LayoutList&, const LayoutList&) = default;
};

/// The boards on which the player has had help, each as its `board_key`.
struct HelpedBoards {
  std::set<std::string> keys{};
};

[[nodiscard]] HelpedBoards helped_boards_from_text(std::string_view text, std::string_view source);
[[nodiscard]] TileSettings tile_settings_from_text(std::string_view text, std::string_view source);
[[nodiscard]] LayoutList layout_list_from_text(std::string_view text, std::string_view source);
[[nodiscard]] std::vector<TimeTable> times_from_text(std::string_view text,
                                                     std::string_view source);

[[nodiscard]] std::string to_text(const HelpedBoards& boards);
[[nodiscard]] std::string to_text(const TileSettings& settings);
[[nodiscard]] std::string to_text(const LayoutList& list);
[[nodiscard]] std::string to_text(const std::vector<TimeTable>& tables);

}  // namespace common
