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
  const auto record = std::make_shared<const Record>(record_from_text(text, path));
  const LastFile& last = last_files.at(record->index());
  const std::string name = file_name(path);
  return {name == last.file ? last.name : souiller::plain_text(name, max_shown_characters),
          absolute_path(path), record};
}

}  // namespace

Record record_from_text(std::string_view text, const std::string& source) {
  if (!is_our_text(text) && is_match_text(text)) return match_from_text(text, source);
  snake::Replay replay = snake::replay_from_text(text, source);
  const auto last = snake::try_verify(replay);
  if (const auto* const error = std::get_if<souiller::Error>(&last)) refuse_file(source, *error);
  return replay;
}

std::string record_text(const Record& record) {
  const auto* const match = std::get_if<MatchHistory>(&record);
  return match != nullptr ? common::to_text(*match)
                          : snake::to_text(std::get<snake::Replay>(record));
}

std::size_t ticks_of(const Record& record) {
  const auto* const match = std::get_if<MatchHistory>(&record);
  return match != nullptr ? match->moves().size() : std::get<snake::Replay>(record).inputs().size();
}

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
  if (is_our_text(text) || is_match_text(text)) return recording_from(text, path);
  return maze_from(text, path);
}

}  // namespace common
