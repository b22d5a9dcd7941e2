// Mazes and replays that have been read and checked, so that starting them cannot fail.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "souiller/snake/level.hpp"
#include "souiller/snake/replay.hpp"

namespace common {

/// Cheap to copy. False if nothing is chosen.
template <class Content>
struct Chosen {
  std::string name{};  ///< Safe to show.
  std::string path{};  ///< Absolute. Empty for a built-in maze.
  std::shared_ptr<const Content> content{};

  explicit operator bool() const { return content != nullptr; }

  /// Two readings of one file are the same choice.
  friend bool operator==(const Chosen& a, const Chosen& b) {
    return a.path == b.path && (!a.path.empty() || a.name == b.name);
  }
};

using Maze = Chosen<souiller::snake::Level>;
using Recording = Chosen<souiller::snake::Replay>;

[[nodiscard]] const std::vector<Maze>& built_in_mazes();

/// These raise an Error that names the file and what is wrong with it.
[[nodiscard]] Maze load_maze(const std::string& path);
[[nodiscard]] Recording load_recording(const std::string& path);

/// Whichever of the two the file's content is.
[[nodiscard]] std::variant<Maze, Recording> load_game_file(const std::string& path);

/// Where in a data folder the last game is kept, and the name that it is shown by.
[[nodiscard]] std::string last_game_path(const std::string& folder);
inline constexpr std::string_view last_game_name = "Last game";

}  // namespace common
