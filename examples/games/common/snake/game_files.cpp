#include "common/snake/game_files.hpp"

#include "common/storage/files.hpp"
#include "common/strings.hpp"

namespace common {

namespace snake = souiller::snake;

namespace {

constexpr std::size_t max_shown_characters = 32;

[[noreturn]] void refuse_file(const std::string& path, const souiller::Error& error) {
  throw souiller::Error(souiller::plain_text(path + ": " + error.what(), 1000));
}

Maze maze_from(std::string_view text, const std::string& path) {
  auto level = std::make_shared<const snake::Level>(snake::level_from_text(text, path));
  if (const auto error = snake::check_start(snake::on_level({}, *level))) refuse_file(path, *error);
  return {souiller::plain_text(level->name, max_shown_characters), absolute_path(path), level};
}

Recording recording_from(std::string_view text, const std::string& path) {
  auto replay = std::make_shared<const snake::Replay>(snake::replay_from_text(text, path));
  const auto last = snake::try_verify(*replay);
  if (const auto* const error = std::get_if<souiller::Error>(&last)) refuse_file(path, *error);
  const std::string name = file_name(path);
  return {name == file_name(last_game_path(".")) ? std::string{last_game_name}
                                                 : souiller::plain_text(name, max_shown_characters),
          absolute_path(path), replay};
}

}  // namespace

const std::vector<Maze>& built_in_mazes() {
  static const std::vector<Maze> mazes = [] {
    std::vector<Maze> all;
    for (const snake::Level& level : snake::mazes()) {
      all.push_back({capitalised(level.name), "", std::make_shared<const snake::Level>(level)});
    }
    return all;
  }();
  return mazes;
}

Maze load_maze(const std::string& path) { return maze_from(read_file(path), path); }

Recording load_recording(const std::string& path) { return recording_from(read_file(path), path); }

std::variant<Maze, Recording> load_game_file(const std::string& path) {
  const std::string text = read_file(path);
  if (is_our_text(text)) return recording_from(text, path);  // No level can begin so.
  return maze_from(text, path);
}

std::string last_game_path(const std::string& folder) { return folder + "/last-game.replay"; }

}  // namespace common
