// The command line of the tile client, and the files that it opens.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "common/command_line.hpp"
#include "common/tiles/profile.hpp"

namespace common {

using TileFile = std::variant<tiles::Layout, tiles::Game>;

/// Whichever of the two the file's content is. Raises an Error that names the file and the cause.
[[nodiscard]] TileFile load_tile_file(const std::string& path);

/// Unless it is anything but digits, with spaces around them, or too large.
[[nodiscard]] std::optional<int> read_number(std::string_view text, int most);

/// What a run starts with.
struct TileOptions {
  tiles::Editor layouts;  ///< The current one is to be played, unless there is a file.
  std::optional<int> board{};
  bool solvable = true;
  std::optional<TileFile> file{};
  bool chooses_game = false;  ///< If not, the game of the last run goes on.
};

/// The first argument is the program's path. `--help` and `--version` read no file.
[[nodiscard]] std::variant<TileOptions, Exit> read_tile_flags(
    std::span<const char* const> arguments, TileProfile& profile);

}  // namespace common
