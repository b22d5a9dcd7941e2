// Mazes and replays that have been read and checked, so that starting them cannot fail.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/arena/match.hpp"
#include "common/arena/tour.hpp"
#include "souiller/snake/formats/level.hpp"
#include "souiller/snake/formats/replay.hpp"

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

using souiller::engine::History;

using Maze = Chosen<souiller::snake::Level>;
using Record = std::variant<snake::Replay, History<Match>, History<Tour>>;
using Recording = Chosen<Record>;

/// Reads a replay of any of these kinds, and plays it to check it. An Error names `source`.
[[nodiscard]] Record record_from_text(std::string_view text, std::string_view source);
[[nodiscard]] std::string to_text(const Record& record);
[[nodiscard]] std::size_t ticks_of(const Record& record);

/// Named after its file. Without a path, it is the last one of its kind.
[[nodiscard]] Recording recording_of(Record record, const std::string& path);

[[nodiscard]] const std::vector<Maze>& built_in_mazes();

/// These raise an Error that names the file and what is wrong with it.
[[nodiscard]] Maze load_maze(const std::string& path);
[[nodiscard]] Recording load_recording(const std::string& path);

/// Whichever of the two the file's content is.
[[nodiscard]] std::variant<Maze, Recording> load_game_file(const std::string& path);

/// A file in the data folder that always has the latest replay of its kind.
struct LastFile {
  const char* file;
  const char* name;
  const char* flag;
  const char* older_file = file;  ///< It counts until there is a `file`.

  /// Empty if there is none yet.
  [[nodiscard]] std::string path_in(const std::string& folder) const;
};

/// In the order of `Record`.
inline constexpr std::array last_files{
    LastFile{"last-game.replay", "Last game", "--last-game"},
    LastFile{"last-match.replay", "Last match", "--last-match", "last-match.json"},
    LastFile{"last-tour.replay", "Last tour", "--last-tour"}};

}  // namespace common
