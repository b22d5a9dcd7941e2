#include "common/snake/game_files.hpp"

#include "common/arena/json_match.hpp"
#include "common/storage/files.hpp"
#include "common/strings.hpp"
#include "souiller/arena/formats/replay.hpp"

namespace common {

namespace {

constexpr std::size_t max_shown_characters = 32;

/// JSON has no `file_kind`. Of all that can be replayed, only a match is JSON.
std::string kind_of(std::string_view text) {
  if (std::string kind = souiller::file_kind(text); !kind.empty()) return kind;
  const std::string json = lower_case(souiller::utf8_text(text));
  return json.starts_with('{') || json.find("arena-match\"") != std::string::npos ? "arena-match"
                                                                                  : "";
}

/// Without the undone turns, which a program would show too.
template <class G>
History<G> read_replay(std::string_view text, std::string_view source) {
  History<G> replay = souiller::engine::replay_from_text(text, G{}, source);
  replay.drop_undone();
  return replay;
}

template <class G>
History<G> read_rounds(std::string_view text, std::string_view source) {
  History<G> replay = read_replay<G>(text, source);
  try {
    replay.first().check();
  } catch (const souiller::Error& error) {
    refuse_file(source, error.what());
  }
  return replay;
}

/// A plain arena game is shown as a match of one round, without people.
History<Match> arena_game_from(std::string_view text, const std::string& path) {
  const arena::Replay game = read_replay<arena::State>(text, path);
  try {
    return souiller::engine::record(Match{0, {game.first()}}, game.moves());
  } catch (const souiller::Error& error) {
    refuse_file(path, std::string{error.what()} + "; open it with `python -m souiller replay`");
  }
}

}  // namespace

Recording recording_of(Record record, const std::string& path) {
  const LastFile& last = last_files.at(record.index());
  const std::string name = file_name(path);
  const bool is_last = path.empty() || name == last.file || name == last.older_file;
  return {is_last ? last.name : souiller::plain_text(name, max_shown_characters),
          path.empty() ? "" : absolute_path(path), std::make_shared<Record>(std::move(record))};
}

Record record_from_text(std::string_view text, std::string_view source) {
  const std::string kind = kind_of(text);
  if (kind == "match-replay") return read_rounds<Match>(text, source);
  if (kind == "tour-replay") return read_rounds<Tour>(text, source);
  if (kind == "arena-match") return match_from_json(text, source);
  if (!kind.empty() && kind != "snake-replay") refuse_kind(source, kind);
  return read_replay<snake::State>(text, source);
}

std::string to_text(const Record& record) {
  return std::visit([](const auto& history) { return replay_text(history); }, record);
}

std::size_t ticks_of(const Record& record) {
  return std::visit([](const auto& history) { return history.moves().size(); }, record);
}

std::string LastFile::path_in(const std::string& folder) const {
  for (const char* const each : {file, older_file}) {
    if (!folder.empty() && file_exists(folder + '/' + each)) return folder + '/' + each;
  }
  return "";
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

Maze load_maze(const std::string& path) {
  auto level = std::make_shared<const snake::Level>(snake::level_from_text(read_file(path), path));
  if (const auto error = snake::check_start(snake::on_level({}, *level)))
    refuse_file(path, error->what());
  return {souiller::plain_text(level->name, max_shown_characters), absolute_path(path), level};
}

Recording load_recording(const std::string& path) {
  const std::string text = read_file(path);
  if (kind_of(text) == "arena-replay") return recording_of(arena_game_from(text, path), path);
  return recording_of(record_from_text(text, path), path);
}

std::variant<Maze, Recording> load_game_file(const std::string& path) {
  if (kind_of(read_file(path)).empty()) return load_maze(path);
  return load_recording(path);
}

}  // namespace common
